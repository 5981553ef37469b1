/** Which of a player's open matches wait for them, and how soon. */

import type { Match } from "../api/types.ts";
import { t } from "../words/index.ts";
import { isKnockedOut, ownSeat } from "./own-seat.ts";

const [MINUTE_MS, HOUR_MS, DAY_MS] = [60_000, 3_600_000, 86_400_000];

/** A bot or a patience keeps nobody waiting, unless a clock runs or a tournament has set it. */
export function waits(match: Match): boolean {
  const own = ownSeat(match);
  if (!own || own.forfeit || match.unavailable || isKnockedOut(match, own)) return false;
  if (match.status === "waiting") return !!own.awaited;
  if (match.clock?.type === "live") return true;
  const hasPeople = match.players.some(({ seat, player }) => player && seat !== own.seat);
  return match.legal.length > 0 && (hasPeople || !!match.clock || !!match.tournament);
}

/** A lobby's people are at the table now, and a live clock is never far from the player's turn. */
export function timeLeft({ status, clock, deadline_ms }: Match): number {
  if (status === "waiting") return HOUR_MS;
  const left = deadline_ms ?? Number.MAX_SAFE_INTEGER;
  if (!clock) return Number.MAX_SAFE_INTEGER;
  return clock.type === "live" ? Math.min(left, HOUR_MS - 1) : left;
}

/** Whether it comes before a challenge. */
export function isPressing(match: Match): boolean {
  return timeLeft(match) <= HOUR_MS;
}

/** For a move over days. */
export function timeLeftInWords({ clock, deadline_ms: left, legal }: Match): string | undefined {
  if (clock?.type !== "days" || left === null || legal.length === 0) return undefined;
  if (left >= 2 * DAY_MS) return t("web-home-days-left", { count: Math.floor(left / DAY_MS) });
  return left >= HOUR_MS
    ? t("web-home-hours-left", { count: Math.floor(left / HOUR_MS) })
    : t("web-home-minutes-left", { count: Math.floor(left / MINUTE_MS) });
}
