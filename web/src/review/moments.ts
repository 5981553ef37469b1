/** Reading a review by position. A position's ply is that of the move about to be made in it. */

import type { Review, Schemas } from "../api/types.ts";

export type Fault = Schemas["ReviewedMove"] & { judgement: Schemas["Judgement"] };

/** As annotators write them. */
export const SIGNS: Record<Schemas["Judgement"], string> = {
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

/** The move made in this position, if the coach found fault with it. */
export function faultAt(review: Review | undefined, ply: number): Fault | undefined {
  const move = review?.moves[ply];
  return move?.judgement ? (move as Fault) : undefined;
}

export function keyFaults(review: Review): Fault[] {
  return review.key_plies.flatMap((ply) => faultAt(review, ply) ?? []);
}

/** Each seat's chance of winning in this position. */
export function chancesAt(review: Review, ply: number): number[] {
  return review.moves[ply - 1]?.chances ?? review.start;
}

export function percent(chance: number): number {
  return Math.round(chance * 100);
}
