/**
 * Takes a player to their next match from the last, or from one that they watch, and gives the table's
 * bots their names in the tournament. It draws nothing.
 */

import { useEffect } from "preact/hooks";
import type { Match } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { enteredBots } from "../ui/Name.tsx";
import { botNumber } from "./Entrant.tsx";
import { noteVisit, useSummons } from "./summons.ts";

interface UsherProps {
  match: Match;
  /** The tournament's id. */
  id: string;
  playing: boolean;
}

function useBotNumbers(match: Match, tournament: string): void {
  const hasBots = match.players.some(({ player }) => !player);
  const { data } = useFetched(
    "/api/v1/tournaments/{tournament}",
    hasBots ? { path: { tournament } } : null,
  );
  useEffect(() => {
    const seated = data?.pairings.find((pairing) => pairing.match === match.id)?.players;
    const rows = seated?.map((id) => data?.standings.find(({ player }) => player.id === id));
    if (rows)
      enteredBots.value = { match: match.id, numbers: rows.map((row) => row && botNumber(row)) };
  }, [data]);
}

export default function Usher({ match, id, playing }: UsherProps): null {
  useEffect(() => noteVisit(match.id), []);
  useSummons(id, { busy: playing });
  useBotNumbers(match, id);
  return null;
}
