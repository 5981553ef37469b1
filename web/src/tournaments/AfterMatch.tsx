/** What takes the place of a rematch in a tournament: what comes next, and the way back. */

import type { JSX } from "preact";
import { Action } from "../ui/Action.tsx";
import { t } from "../words/index.ts";
import { beingPlayed, ownRow } from "./facts.ts";
import { type AtEvent, useTournament } from "./follow.ts";
import { take } from "./OwnPart.tsx";
import { Countdown, headline } from "./Progress.tsx";

function Next({ tournament }: AtEvent): JSX.Element {
  const { ending, paused, next_at, format } = tournament;
  const state = ownRow(tournament)?.state;
  if (!ending && state === "paused") {
    return (
      <Action primary sudden run={() => take(tournament, "join")}>
        {t("web-event-return")}
      </Action>
    );
  }
  if (ending) return <p>{t("web-event-over")}</p>;
  if (state === "out") return <p>{t("web-event-out")}</p>;
  if (paused) return <p>{headline(tournament)}</p>;
  return (
    <p>
      {next_at || format === "arena" ? (
        <Countdown tournament={tournament} />
      ) : (
        t("web-event-tables", { count: beingPlayed(tournament).length })
      )}
    </p>
  );
}

export default function AfterMatch({ id }: { id: string }): JSX.Element {
  const { tournament, refused } = useTournament(id);
  const isPaused = tournament && !tournament.ending && ownRow(tournament)?.state === "paused";
  return (
    <>
      {tournament ? <Next tournament={tournament} /> : <p />}
      {!refused && (
        <a class={isPaused ? "button" : "button primary"} href={`t/${tournament?.code ?? id}`}>
          {t("web-event-to-standings")}
        </a>
      )}
    </>
  );
}
