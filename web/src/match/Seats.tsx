/** Who sits at the table, with their scores and clocks. */

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Match, Schemas, Seated } from "../api/types.ts";
import { drawingOf } from "../games/drawings.ts";
import { percent } from "../review/moments.ts";
import { classes } from "../ui/classes.ts";
import { SeatedName } from "../ui/Name.tsx";
import { SeatMark } from "../ui/SeatMark.tsx";
import { dayOfReturn, duration, signed } from "../ui/words.ts";
import { isolated, t } from "../words/index.ts";
import { clocksByPly, useCountdown } from "./clocks.ts";
import { awayUntil, runningFrom } from "./holidays.ts";
import type { LiveMatch } from "./live.ts";

const LOW_MS = 20_000;

interface ClockProps {
  /** Absent where the log cannot tell. */
  ms: number | undefined;
  /** When it runs from, by `performance.now()`. */
  from: number;
  running: boolean;
}

function Clock({ ms, from, running }: ClockProps): JSX.Element {
  const left = useCountdown(ms ?? 0, from, running);
  const ticks = running && from <= performance.now();
  return (
    <span class={classes("clock", ticks && "running", left < LOW_MS && "low")} role="timer">
      {ms === undefined ? "–:––" : duration(left)}
    </span>
  );
}

/** A seat's rating, which a rated result has changed. */
export function ratingOf({ rating, rating_change: change }: Seated): string | null {
  if (rating === null) return null;
  return change === null ? `${rating}` : isolated(`${rating + change} (${signed(change)})`);
}

function gaveUp({ status }: Match, how: Schemas["Forfeit"]): string {
  if (status === "playing") return t("web-seat-bot-plays");
  if (how !== "resigned") return t("web-seat-timed-out");
  return t(status === "aborted" ? "web-seat-left" : "web-seat-resigned");
}

/** What stands under a name, the most pressing first: those that do not fit are left out. */
function remarks(
  match: Match,
  seated: Seated,
  online: string[],
  note: ComponentChildren,
): ComponentChildren[] {
  const { player, forfeit, rating_change: change } = seated;
  const playing = match.status === "playing";
  const isAway = (playing || match.offers.length > 0) && player && !online.includes(player.id);
  const backOn = playing && awayUntil(seated);
  const absence = backOn
    ? t("web-seat-holiday", { day: dayOfReturn(backOn) })
    : isAway && t("web-seat-away");
  const state = forfeit ? gaveUp(match, forfeit) : absence;
  const rating = ratingOf(seated);
  return change === null ? [state, note, rating] : [rating, state, note];
}

interface SeatsProps {
  live: LiveMatch;
  match: Match;
  /** The position on show, which in a replay is not the match's last. */
  shown: Pick<Schemas["ReplayPosition"], "ply" | "view" | "scores" | "to_move">;
  /** Each seat's chance of winning there, in a review. */
  chances?: number[];
}

export function Seats({ live, match, shown, chances }: SeatsProps): JSX.Element {
  const ui = drawingOf(match.game);
  const entries = live.entries.value;
  const isPast = shown.ply < match.ply;
  const past = useMemo(() => isPast && clocksByPly(match, entries), [isPast, entries]);
  const clocks = past ? past[shown.ply] : match.clocks;
  return (
    <ol class={classes("seats", match.seats > 2 && "crowded")} aria-label={t("web-seats")}>
      {match.players.map((seated) => {
        const { seat, player, forfeit } = seated;
        const note = ui.seatNote?.(shown.view, seat);
        const all = chances
          ? [t("web-seat-chance", { percent: percent(chances[seat] ?? 0) }), note]
          : remarks(match, seated, live.presence.value.online, note);
        return (
          <li
            key={seat}
            class={`seat-${seat}`}
            aria-current={match.seats > 1 && seat === shown.to_move}
          >
            <SeatMark seat={seat} />
            <span class="who">
              <SeatedName match={match} seated={seated} />
              {seat === match.seat && <small class="tag you">{t("web-seat-you")}</small>}
            </span>
            <small class="note">
              {all.filter(Boolean).map((remark, i) => (
                <span key={i}>
                  {i > 0 && " · "}
                  {remark}
                </span>
              ))}
            </small>
            <span class="score">
              <b>{shown.scores[seat]}</b> <small>{ui.scoreUnit(shown.scores[seat] ?? 0)}</small>
            </span>
            {match.clocks && (
              <Clock
                ms={clocks?.[seat]}
                from={runningFrom(match, live.heardAt)}
                running={seat === match.to_move && !!player && !forfeit}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}
