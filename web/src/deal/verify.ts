/** The browser's own check that a match was dealt from a seed that was fixed beforehand. */

import type { Match, Schemas, View } from "../api/types.ts";
import { uiOf } from "../games/index.ts";
import { chanceOf, hash, seedOf } from "./chance.ts";
import { receiptFor } from "./receipts.ts";

export interface Findings {
  /** Whether the secret is the one committed to. */
  secret: boolean;
  /** Whether the seed gives the opening that was played. */
  opening: boolean;
  /** Whether this browser's nonce is in the seed; null if it gave none, or the deal takes none. */
  nonce: boolean | null;
}

/** `first` is the match's first position, with nothing hidden. */
export function verify(match: Match, proof: Schemas["Proof"], first: View): Findings {
  const receipt = match.deal === "daily" ? undefined : receiptFor(match);
  return {
    secret: hash(proof.secret) === (receipt ?? match).commitment,
    opening: uiOf(match.game).isDealt(first, chanceOf(seedOf(proof)), match.options),
    nonce: receipt ? receipt.nonces.some((nonce) => proof.nonces.includes(nonce)) : null,
  };
}
