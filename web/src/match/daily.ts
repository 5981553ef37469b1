/** Whether a try at the daily deal counts for the day's board. */

import type { Match } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import type { Key } from "../words/index.ts";

export interface DailyStanding {
  /** Why it is off the board; absent while it counts. */
  barred?: Key;
  /** Whether the player's other tries are known, without which "it counts" is a guess. */
  known: boolean;
}

const dayOf = (time: string): string => new Date(time).toISOString().slice(0, 10);

/** Null unless the match is the viewer's own try at a daily deal. */
export function useDailyStanding(match: Match): DailyStanding | null {
  const player = match.players.find(({ seat }) => seat === match.seat)?.player;
  const isTry = match.deal === "daily" && !!player;
  const { game, created_at: began, ended_at: ended } = match;
  const [since, until] = [dayOf(began), ended ?? undefined];
  const { data } = useFetched(
    "/api/v1/matches",
    isTry ? { query: { player: player.id, game, since, until, limit: 100 } } : null,
  );
  if (!isTry) return null;

  // All who play one day's deal see one commitment.
  const others = (data?.matches ?? []).filter(
    ({ id, commitment, started_at }) =>
      id !== match.id && commitment === match.commitment && started_at !== null,
  );
  const reasons: (Key | false)[] = [
    others.some((other) => Date.parse(other.created_at) < Date.parse(began)) &&
      "web-barred-not-first",
    match.assisted && "web-barred-assisted",
    match.private && "web-barred-private",
    match.status === "aborted" && "web-barred-aborted",
    !!ended && others.length > 0 && "web-barred-overlapped",
    !!ended && dayOf(ended) !== dayOf(began) && "web-barred-late",
  ];
  return { barred: reasons.find((reason) => typeof reason === "string"), known: !!data };
}
