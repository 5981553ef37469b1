/** Who sits at the table, with their scores and clocks. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Match, Schemas, Seated } from "../api/types.ts";
import { uiOf } from "../games/index.ts";
import { classes } from "../ui/classes.ts";
import { SeatedName } from "../ui/Name.tsx";
import { SeatMark } from "../ui/SeatMark.tsx";
import { duration, signed } from "../ui/words.ts";
import type { LiveMatch } from "./live.ts";

const LOW_MS = 20_000;

/** What is left of `ms`, which the server read at `heardAt` and which runs down if `running`. */
export function useCountdown(ms: number, heardAt: number, running: boolean): number {
  const [, redraw] = useState(0);
  const left = Math.max(running ? ms - (performance.now() - heardAt) : ms, 0);
  useEffect(() => {
    if (!running || left === 0) return;
    const timer = setTimeout(() => redraw((n) => n + 1), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return left;
}

function Clock({
  ms,
  heardAt,
  running,
}: {
  ms: number;
  heardAt: number;
  running: boolean;
}): JSX.Element {
  const left = useCountdown(ms, heardAt, running);
  return (
    <span class={classes("clock", running && "running", left < LOW_MS && "low")} role="timer">
      {duration(left)}
    </span>
  );
}

function remarks(match: Match, seated: Seated, online: string[]): string[] {
  const { player, forfeit, rating, rating_change: change } = seated;
  const isAway = match.status === "playing" && player && !online.includes(player.id);
  const said = [
    forfeit ? (forfeit === "resigned" ? "resigned" : "timed out") : isAway && "away",
    rating !== null && (change === null ? `${rating}` : `${rating} ${signed(change)}`),
  ];
  return said.filter((remark) => typeof remark === "string");
}

interface SeatsProps {
  live: LiveMatch;
  match: Match;
  /** The position on show, which in a replay is not the match's last. */
  shown: Pick<Schemas["MatchState"], "view" | "scores" | "to_move">;
}

export function Seats({ live, match, shown }: SeatsProps): JSX.Element {
  const ui = uiOf(match.game);
  return (
    <ol
      class={classes("seats", match.seats > 2 && "crowded")}
      aria-label="Players"
      style={{ "--across": match.seats > 4 ? Math.ceil(match.seats / 2) : match.seats }}
    >
      {match.players.map((seated) => {
        const { seat } = seated;
        const clock = match.clocks?.[seat];
        return (
          <li
            key={seat}
            class={`seat-${seat}`}
            aria-current={match.seats > 1 && seat === shown.to_move}
          >
            <SeatMark seat={seat} />
            <span class="who">
              <SeatedName match={match} seated={seated} />
              {seat === match.seat && <small class="tag you">you</small>}
            </span>
            <small class="note">
              {remarks(match, seated, live.presence.value.online).map((remark) => (
                <i key={remark}>{remark} · </i>
              ))}
              {shown.view && ui.seatNote?.(shown.view, seat)}
            </small>
            <span class="score">
              <b>{shown.scores[seat]}</b> <small>{ui.scoreUnit(shown.scores[seat] ?? 0)}</small>
            </span>
            {clock !== undefined && (
              <Clock ms={clock} heardAt={live.heardAt} running={seat === match.to_move} />
            )}
          </li>
        );
      })}
    </ol>
  );
}
