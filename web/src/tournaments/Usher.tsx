/** Takes a player to their next match from the last, or from one that they watch. It draws nothing. */

import { useEffect } from "preact/hooks";
import type { Match } from "../api/types.ts";
import { noteVisit, useSummons } from "./summons.ts";

interface UsherProps {
  match: Match;
  /** The tournament's id. */
  id: string;
  playing: boolean;
}

export default function Usher({ match, id, playing }: UsherProps): null {
  useEffect(() => noteVisit(match.id), []);
  useSummons(id, playing);
  return null;
}
