/** What one player has said, match by match. */

import type { JSX } from "preact";
import type { Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { Loaded } from "../ui/Page.tsx";
import { day } from "../ui/words.ts";
import { t } from "../words/index.ts";
import { useCurrent } from "./acting.ts";
import { More } from "./More.tsx";
import { SaidLine } from "./SaidLine.tsx";

type Said = Schemas["Said"];

/** The server gives the newest line first, and a conversation is read from its start. */
function byMatch(lines: Said[]): [latest: Said, lines: Said[]][] {
  const latest = lines.filter(({ match }, n) => match !== lines[n - 1]?.match);
  return latest.map((last) => [last, lines.filter(({ match }) => match === last.match).reverse()]);
}

interface SayingsProps {
  player: string;
  removable: boolean;
  cursor?: string;
}

export function Sayings({ player, removable, cursor }: SayingsProps): JSX.Element {
  const page = useCurrent(
    useFetched("/api/v1/moderation/players/{player}/chat", { path: { player }, query: { cursor } }),
  );
  return (
    <Loaded from={page}>
      {({ lines, next }) => (
        <>
          {lines.length === 0 && <p class="muted">{t("web-dossier-said-nothing")}</p>}
          {byMatch(lines).map(([{ match, at }, there]) => (
            <div key={match} class="stack tight">
              <small>
                {day(at)} · <a href={`match/${match}`}>{t("web-desk-match")}</a>
              </small>
              <ul class="sayings">
                {there.map((said) => (
                  <SaidLine key={said.number} said={said} removable={removable} />
                ))}
              </ul>
            </div>
          ))}
          {next && (
            <More>
              <Sayings player={player} removable={removable} cursor={next} />
            </More>
          )}
        </>
      )}
    </Loaded>
  );
}
