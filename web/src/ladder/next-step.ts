/** The step to offer a player who has just finished a match against bots. */

import type { Match } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { startMatch } from "../match/start.ts";
import { botsFor, placeOn } from "./ladder.ts";

export interface NextStep {
  step: number;
  isUp: boolean;
  /** Starts the same match at that step. */
  play(): Promise<void>;
}

/** A winner is offered a higher step, and a loser a lower one if that is now suggested. */
export function useNextStep(match: Match): NextStep | undefined {
  const { game, seats, rules, options, clock, winners } = match;
  const rivals = match.players.filter(({ seat }) => seat !== match.seat);
  const isAgainstBots = rivals.length > 0 && rivals.every(({ player }) => !player);
  const ladder = useFetched("/api/v1/ladder", isAgainstBots && winners ? {} : null).data;
  const suggested = placeOn(ladder, game)?.suggested;
  if (!ladder || !suggested) return undefined;

  // A bot of a named level has no step, and counts as the middle one of that name.
  const met = Math.max(
    ...rivals.map(({ step, bot }) => {
      const named = ladder.steps.filter(({ level }) => level === bot);
      return step ?? named[Math.floor((named.length - 1) / 2)]?.step ?? suggested;
    }),
  );
  const isUp = winners?.join() === `${match.seat}`;
  const step = isUp ? Math.max(suggested, met + 1) : suggested;
  if (isUp ? step > ladder.steps.length : step >= met) return undefined;
  const same = { game, seats, rules, options, clock, private: match.private };
  const play = async (): Promise<void> =>
    startMatch({ ...same, ...(await botsFor(game, rivals.length, step)) });
  return { step, isUp, play };
}
