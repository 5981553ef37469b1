/** What the clocks read, now and at any position of a replay. */

import { useEffect, useState } from "preact/hooks";
import type { Entry, Match } from "../api/types.ts";

/** What is left of `ms`, which runs down from the time `from` if `running`. */
export function useCountdown(ms: number, from: number, running: boolean): number {
  const [, redraw] = useState(0);
  const left = Math.max(running ? ms - Math.max(performance.now() - from, 0) : ms, 0);
  useEffect(() => {
    if (!running || left === 0) return;
    const timer = setTimeout(() => redraw((n) => n + 1), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return left;
}

/**
 * Each seat's milliseconds at each ply, from the times in the log. It stops at a takeback, because
 * the log does not say whether that one gave the time back.
 */
export function clocksByPly({ clock, players }: Match, entries: Entry[]): number[][] {
  // The start of a long log comes after its end.
  if (!clock || entries[0]?.seq !== 1) return [];
  const left = players.map(
    () => (clock.type === "live" ? clock.base_secs : clock.days * 86_400) * 1000,
  );
  const readings = [[...left]];
  const timed = new Set(players.flatMap(({ seat, player }) => (player ? seat : [])));
  let began = 0;
  for (const entry of entries) {
    const at = Date.parse(entry.at);
    if (entry.type === "started") began = at;
    if (entry.type === "credited") began += entry.ms;
    if (entry.type === "forfeited") timed.delete(entry.seat);
    if (entry.type === "took_back" && clock.type === "live")
      return readings.slice(0, entry.ply + 1);
    if (entry.type !== "moved") continue;
    const { seat } = entry.event;
    if (clock.type === "live" && timed.has(seat)) {
      const used = Math.max(at - began, 0);
      left[seat] = Math.max((left[seat] ?? 0) - used, 0) + clock.increment_secs * 1000;
    }
    began = at;
    readings.push([...left]);
  }
  return readings;
}
