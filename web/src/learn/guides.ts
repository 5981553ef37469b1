/** The guided games begun in this browser, and how far each has come. */

import type { Match, OwnGame } from "../api/types.ts";
import { isOwn } from "../games/index.ts";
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

const store = stored<Partial<Record<OwnGame, Guide | null>>>("guides", {});

/** The player's latest guided game of `game`. */
export function guideOf(game: OwnGame): Guide | undefined {
  const guide = store.current.value[game];
  return guide && guide.player === me.value?.id ? guide : undefined;
}

export type Guided = Match & { game: OwnGame };

export function isGuided(match: Match): match is Guided {
  return isOwn(match.game) && guideOf(match.game)?.code === match.code;
}

export function setGuide(game: OwnGame, guide: Guide | null): void {
  store.update({ [game]: guide });
}
