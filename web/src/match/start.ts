/** Opening a match and going to it. */

import { http } from "../api/http.ts";
import type { GameId, Match, NewMatch } from "../api/types.ts";
import { go } from "../app/router.ts";
import { uiOf } from "../games/index.ts";
import { ensurePlayer } from "../state/guest.ts";
import { settings } from "../state/settings.ts";

export async function openMatch(request: NewMatch): Promise<Match> {
  await ensurePlayer();
  return http<Match>("POST", "matches", { ...request, nonce_follows: true });
}

export async function startMatch(request: NewMatch): Promise<void> {
  go(`match/${(await openMatch(request)).code}`);
}

/** The game's usual table, with a bot in every other seat. */
export function playAtOnce(game: GameId): Promise<void> {
  const { quickStart } = uiOf(game);
  const bots = Array.from({ length: quickStart.seats - 1 }, () => settings.peek().botLevel);
  return startMatch({ game, ...quickStart, bots });
}
