/** The four direction rules, each in the corner toward which it runs. */

import type { JSX } from "preact";
import { Icon } from "../../ui/Icon.tsx";

export function Compass({ columns }: { columns: string }): JSX.Element {
  const suit = columns === "suit" ? "same suit" : "any suit";
  const ways = [
    ["Left", "+1", "other colour"],
    ["Above", "+1", suit],
    ["Below", "−1", suit],
    ["Right", "−1", "other colour"],
  ];
  return (
    <ul class="compass" aria-label="The four directions">
      {ways.map(([way, rank, suits]) => (
        <li key={way}>
          <Icon name="bearing" />
          <span>
            <b>
              {way} {rank}
            </b>{" "}
            {suits}
          </span>
        </li>
      ))}
    </ul>
  );
}
