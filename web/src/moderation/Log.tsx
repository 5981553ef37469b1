/** The log of acts, newest first: all of them, or those on one player. */

import type { JSX } from "preact";
import { useFetched } from "../api/use-fetched.ts";
import { Loaded } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { ActEntry } from "./ActEntry.tsx";
import { useCurrent } from "./acting.ts";
import { More } from "./More.tsx";

export function Log({ player, cursor }: { player?: string; cursor?: string }): JSX.Element {
  const page = useCurrent(useFetched("/api/v1/moderation/acts", { query: { player, cursor } }));
  return (
    <Loaded from={page}>
      {({ acts, next }) => (
        <>
          {acts.length === 0 && (
            <p class="muted">{player ? t("web-acts-none") : t("web-acts-empty")}</p>
          )}
          {acts.map((act) => (
            <ActEntry key={act.id} act={act} />
          ))}
          {next && (
            <More>
              <Log player={player} cursor={next} />
            </More>
          )}
        </>
      )}
    </Loaded>
  );
}
