/** What can be read off a tournament. */

import type { Pairing, StandingsRow, Tournament } from "../api/types.ts";
import { me } from "../state/session.ts";
import { entrantName } from "./Entrant.tsx";
import type { LiveTournament } from "./follow.ts";

export function organises({ organisers }: Tournament): boolean {
  return organisers.some((id) => id === me.value?.id);
}

export function ownRow({ rows }: LiveTournament): StandingsRow | undefined {
  return rows.get(me.value?.id ?? "");
}

export function isOwn({ players }: Pairing): boolean {
  return players.some((id) => id === me.value?.id);
}

export function namesAt({ rows }: LiveTournament, { players }: Pairing): string[] {
  return players.map((id) => entrantName(rows.get(id)));
}

export function beingPlayed({ pairings }: Tournament): Pairing[] {
  return pairings.filter(({ done }) => !done);
}

/** Whether a table is shut to all but its players, because its deal may still be played. */
export function isSealed({ duplicate, format, ending }: Tournament, { points }: Pairing): boolean {
  return duplicate && !ending && (format === "arena" || points === null);
}

/** A knockout's result stands once the bracket has moved on. */
export function isSettled({ round }: Tournament, pairing: Pairing): boolean {
  return pairing.tie != null && (pairing.round < round || !pairing.match);
}

/** Whether it has ended with places worth showing. */
export function hasPodium({ ending, pairings, standings }: Tournament): boolean {
  const isParted = standings.some(({ rank }) => rank > 1);
  return !!ending && pairings.length > 0 && (isParted || ending === "played_out");
}
