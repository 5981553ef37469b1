/** How its players' holidays pause a match. */

import type { Match, Seated } from "../api/types.ts";

/** A page can outlast the holiday that it was told of. */
export function awayUntil({ back_on }: Seated): string | undefined {
  return back_on && Date.parse(back_on) > Date.now() ? back_on : undefined;
}

/** The day on which the clocks run again, if they stand still. */
export function pausedUntil({ status, players }: Match): string | undefined {
  const days = players.flatMap((seated) => awayUntil(seated) ?? []);
  return status === "playing" ? days.sort().at(-1) : undefined;
}

/** When clocks that were read at `heardAt` go on from that reading, by `performance.now()`. */
export function runningFrom({ players }: Match, heardAt: number): number {
  const origin = Date.now() - performance.now();
  const ends = players.flatMap(({ back_on }) => (back_on ? Date.parse(back_on) - origin : []));
  return Math.max(heardAt, ...ends);
}
