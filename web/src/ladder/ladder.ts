/** The ladder of bots, and the step at which a player meets them. */

import { useState } from "preact/hooks";
import { http, persistently } from "../api/http.ts";
import type { BotLevel, GameId, Ladder, NewMatch } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";

/** A request for bots must name a level, which its step then overrides. */
export const ANY_LEVEL = "normal";

export function useLadder(): Ladder | undefined {
  return useFetched("/api/v1/ladder", {}).data;
}

export function placeOn(
  ladder: Ladder | undefined,
  game: GameId,
): Ladder["games"][number] | undefined {
  return ladder?.games.find((place) => place.game === game);
}

export interface StepChoice {
  ladder: Ladder | undefined;
  game: GameId;
  /** The chosen step, or else the suggested one; absent until the ladder has come. */
  step: number | undefined;
  choose(step: number): void;
}

export function useStep(ladder: Ladder | undefined, game: GameId): StepChoice {
  const [chosen, choose] = useState<number>();
  return { ladder, game, step: chosen ?? placeOn(ladder, game)?.suggested, choose };
}

export async function suggestedStep(game: GameId): Promise<number | undefined> {
  return placeOn(await persistently(() => http("GET", "/api/v1/ladder")), game)?.suggested;
}

/** The part of a request that seats `count` bots, by default at the suggested step. */
export async function botsFor(
  game: GameId,
  count: number,
  step?: number,
): Promise<Pick<NewMatch, "bots" | "bot_step">> {
  if (count === 0) return {};
  const bots = Array.from({ length: count }, (): BotLevel => ANY_LEVEL);
  return { bots, bot_step: step ?? (await suggestedStep(game)) };
}
