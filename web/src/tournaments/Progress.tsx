/** How far a tournament has come, and the time to what comes next. */

import type { JSX } from "preact";
import type { Tournament } from "../api/types.ts";
import { useCountdown } from "../match/clocks.ts";
import { duration } from "../ui/words.ts";
import { rich, t } from "../words/index.ts";
import { beingPlayed } from "./facts.ts";
import type { AtEvent } from "./follow.ts";
import { progressOf } from "./terms.ts";

export function roundName({ format, rounds }: Tournament, round: number): string {
  const left = format === "knockout" && rounds ? rounds - round : -1;
  return t("web-event-stage", { left, round });
}

export function headline(tournament: Tournament): string {
  const { ending, paused, status, format, round } = tournament;
  if (ending) return t("web-event-ending", { ending });
  if (paused) return t("web-event-paused");
  if (status === "waiting") return t("web-event-waiting");
  return format === "knockout" ? roundName(tournament, round) : progressOf(tournament);
}

export function Countdown({ tournament }: AtEvent): JSX.Element | null {
  const { next_at, ends_at, now, heardAt, status } = tournament;
  const due = next_at ?? ends_at;
  const left = useCountdown(Date.parse(due ?? now) - Date.parse(now), heardAt, !!due);
  if (!due) return null;
  const next = status === "waiting" ? "web-event-starts-in" : "web-event-next-in";
  return (
    <span class="countdown" role="timer">
      {rich(next_at ? next : "web-event-ends-in", { time: <b>{duration(left)}</b> })}
    </span>
  );
}

export function Progress({ tournament }: AtEvent): JSX.Element {
  const facts = [
    t("web-events-players", { count: tournament.entrants }),
    tournament.status === "playing" &&
      t("web-event-tables", { count: beingPlayed(tournament).length }),
  ];
  return (
    <div class="event-progress">
      <div>
        <p class="headline" role="status">
          {headline(tournament)}
        </p>
        <p>{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <Countdown tournament={tournament} />
    </div>
  );
}
