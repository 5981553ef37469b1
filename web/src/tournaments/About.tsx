/** How a tournament is played and scored, and its exports. */

import type { JSX } from "preact";
import { download } from "../api/http.ts";
import type { Tournament } from "../api/types.ts";
import { rulesTerms } from "../match/story.ts";
import { presetMeaning, presetOf } from "../state/catalogue.ts";
import { Action } from "../ui/Action.tsx";
import { Name } from "../ui/Name.tsx";
import { Panel } from "../ui/Page.tsx";
import { type Key, rich, t } from "../words/index.ts";
import type { AtEvent } from "./follow.ts";
import { formatOf } from "./terms.ts";

function scoringOf({ format, seats, duplicate }: Tournament): Key {
  if (format === "knockout") return "web-scoring-ties";
  if (seats === 1) return format === "arena" ? "web-scoring-deals" : "web-scoring-race";
  if (duplicate) return "web-scoring-duplicate";
  return seats > 2 ? "web-scoring-places" : "web-scoring-duel";
}

function Exports({ tournament: { id, code, format, seats, duplicate } }: AtEvent): JSX.Element {
  const hasTrf = format === "swiss" && seats === 2 && !duplicate;
  const kinds = (["csv", "json", "trf"] as const).filter((kind) => kind !== "trf" || hasTrf);
  const save = (kind: (typeof kinds)[number]): Promise<Headers> =>
    download(`lozenge-${code}.${kind}`, `/api/v1/tournaments/{tournament}/export.${kind}`, {
      path: { tournament: id },
    });
  return (
    <div class="row">
      {kinds.map((kind) => (
        <Action key={kind} run={() => save(kind)}>
          {t("web-event-export", { kind: kind.toUpperCase() })}
        </Action>
      ))}
    </div>
  );
}

export function About({ tournament }: AtEvent): JSX.Element {
  const { game, tiebreaks, organiser, code, pairings, format } = tournament;
  const preset = presetOf(tournament);
  return (
    <Panel title={t("web-event-about")}>
      <p>
        {t("web-format-how", { format: formatOf(tournament) })} {t(scoringOf(tournament))}{" "}
        {format !== "knockout" && t("web-scoring-no-show")}
      </p>
      {tiebreaks.length > 0 && (
        <div>
          <p>{t("web-scoring-tiebreaks")}</p>
          <ol class="tiebreaks">
            {tiebreaks.map((tiebreak) => (
              <li key={tiebreak}>{rich("web-tiebreak-how", { tiebreak })}</li>
            ))}
          </ol>
        </div>
      )}
      <p>
        {(preset ? [presetMeaning(preset)] : rulesTerms(tournament)).map((term) => `${term} · `)}
        <a href={`learn/${game}`}>{t("web-match-rules")}</a>
        {" · "}
        <a href={`t/${code}/screen`}>{t("web-event-on-screen")}</a>
      </p>
      <p>{rich("web-event-organiser", { name: <Name player={organiser} /> })}</p>
      {pairings.length > 0 && <Exports tournament={tournament} />}
    </Panel>
  );
}
