/** Taking a player to their table when their match in a tournament begins. */

import { useEffect, useRef } from "preact/hooks";
import type { Match } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { go } from "../app/router.ts";
import { isKnockedOut, ownSeat } from "../match/own-seat.ts";
import { useOnNotices } from "../notifications/channel.ts";
import { me } from "../state/session.ts";

/** The matches that this tab has shown. One who leaves a table is not dragged back to it. */
const visited = new Set<string>();

export function noteVisit(match: string): void {
  visited.add(match);
}

function needsPlayer(match: Match): boolean {
  const own = ownSeat(match);
  return match.status === "playing" && !!own && !own.forfeit && !isKnockedOut(match, own);
}

/**
 * It goes by the player's own channel, which is prompt however large the field. A match that had begun
 * before the page opened takes them only if its clock is live. Nothing does while they are `busy`.
 * Once the page has shown them `tableless`, any match is a new one.
 */
export function useSummons(
  tournament: string | undefined,
  { busy = false, tableless = false },
): void {
  const mine = useFetched("/api/v1/me/matches", tournament && me.value && !busy ? {} : null);
  useOnNotices(mine.reload);
  const isFirst = useRef(!!me.value && !busy);
  if (tableless) isFirst.current = false;
  useEffect(() => {
    if (!mine.data) return;
    const match = mine.data.matches.find(
      (it) => it.tournament === tournament && needsPlayer(it) && !visited.has(it.id),
    );
    if (match) noteVisit(match.id);
    if (match && (!isFirst.current || match.clock?.type === "live")) go(`match/${match.code}`);
    isFirst.current = false;
  }, [mine.data]);
}
