/** Opening or joining a match, and going to it. */

import { http, persistently } from "../api/http.ts";
import { randomText } from "../api/random.ts";
import type { GameId, Match, NewMatch } from "../api/types.ts";
import { go } from "../app/router.ts";
import { botsFor } from "../ladder/ladder.ts";
import { descriptionOf, usualSeats } from "../state/catalogue.ts";
import { ensurePlayer } from "../state/guest.ts";

/** The key of each request that has yet to succeed, so that asking again opens no second match. */
const keys = new Map<string, string>();

export async function openMatch(request: NewMatch): Promise<Match> {
  // A host who is away sending the link must not come back to a clock that has run out.
  const people = (request.seats ?? 1) - (request.bots?.length ?? 0);
  const wait_for_all = request.clock?.type === "live" && people > 1;
  const body: NewMatch = { ...request, wait_for_all, nonce_follows: true };
  const asked = JSON.stringify(body);
  const key = keys.get(asked) ?? randomText();
  keys.set(asked, key);
  const match = await persistently(async () => {
    await ensurePlayer();
    return http("POST", "/api/v1/matches", { body, header: { "Idempotency-Key": key } });
  });
  keys.delete(asked);
  return match;
}

export function takeSeat(code: string): Promise<Match> {
  return persistently(async () => {
    await ensurePlayer();
    const request = { path: { match: code }, body: { nonce_follows: true } };
    return http("POST", "/api/v1/matches/{match}/join", request);
  });
}

export async function startMatch(request: NewMatch): Promise<void> {
  go(`match/${(await openMatch(request)).code}`);
}

/** The game's best preset at its usual table, with a bot in every other seat. */
export async function playAtOnce(game: GameId, step?: number): Promise<void> {
  const description = await descriptionOf(game);
  const seats = description ? usualSeats(description) : 1;
  await startMatch({
    game,
    preset: description?.presets?.[0]?.id,
    seats,
    deal: description?.patience ? "winnable" : undefined,
    ...(await botsFor(game, seats - 1, step)),
  });
}
