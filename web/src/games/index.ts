/** The games that this client can draw. */

import type { GameId } from "../api/types.ts";
import { type Key, t } from "../words/index.ts";
import { baseball } from "./baseball/index.tsx";
import { combat } from "./combat/index.tsx";
import { cornerstones } from "./cornerstones/index.tsx";
import { fantan } from "./fantan/index.tsx";
import type { Billing, GameUi } from "./game.ts";
import { tomb } from "./tomb/index.tsx";

const GAMES: { [G in GameId]: GameUi<G> } = { combat, fantan, baseball, cornerstones, tomb };

export const GAME_IDS = Object.keys(GAMES) as GameId[];

export const PUZZLE_GAMES: GameId[] = GAME_IDS.filter((game) => GAMES[game].hasPuzzles);

export function isGame(id: string | null | undefined): id is GameId {
  return GAME_IDS.includes(id as GameId);
}

/** A game's drawing. The caller gives it only views and events of that game. */
export function uiOf(game: GameId): Omit<GameUi<GameId>, keyof Billing<Key>> & Billing<string> {
  const ui = GAMES[game] as GameUi<GameId>;
  return { ...ui, name: t(ui.name), tagline: t(ui.tagline), blurb: t(ui.blurb) };
}

export function isPatience(game: GameId): boolean {
  return GAMES[game].quickStart.seats === 1;
}
