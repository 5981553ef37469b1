/** The four direction rules, each in the corner toward which it runs. */

import type { JSX } from "preact";
import { Icon } from "../../ui/Icon.tsx";
import { rich, t } from "../../words/index.ts";

export function Compass({ columns }: { columns: string }): JSX.Element {
  const sameSuit = columns === "suit";
  const ways = [
    rich("web-compass-left"),
    rich("web-compass-above", { sameSuit }),
    rich("web-compass-below", { sameSuit }),
    rich("web-compass-right"),
  ];
  return (
    <ul class="compass" aria-label={t("web-compass")}>
      {ways.map((way, corner) => (
        <li key={corner}>
          <Icon name="bearing" />
          <span>{way}</span>
        </li>
      ))}
    </ul>
  );
}
