/** The guided games begun in this browser, and how far each has come. */

import type { GameId, Match } from "../api/types.ts";
import { me } from "../state/session.ts";
import { stored } from "../state/stored.ts";

export interface Guide {
  code: string;
  player: string | undefined;
  /** The tips that have been shown, by their place in the lesson. */
  read: number[];
  /** The tip that was chosen for the position at `ply`, if any. */
  tip: number | null;
  ply: number | null;
  over: boolean;
}

const store = stored<Partial<Record<GameId, Guide | null>>>("guides", {});

/** The player's latest guided game of `game`. */
export function guideOf(game: GameId): Guide | undefined {
  const guide = store.current.value[game];
  return guide && guide.player === me.value?.id ? guide : undefined;
}

export function isGuided(match: Match): boolean {
  return guideOf(match.game)?.code === match.code;
}

export function setGuide(game: GameId, guide: Guide | null): void {
  store.update({ [game]: guide });
}
