/** The browser's own check that a match was dealt from a seed that was fixed beforehand. */

import type { Match, Schemas, View } from "../api/types.ts";
import { drawingOf } from "../games/drawings.ts";
import { isPatience } from "../games/index.ts";
import { chanceOf, hash, seedOf } from "./chance.ts";
import { receiptFor } from "./receipts.ts";

export interface Findings {
  /** Whether the secret is the one committed to. */
  secret: boolean;
  /** Whether there is one nonce for each seat, and none in a daily deal. */
  seats: boolean;
  /** Whether deals were passed over only where a winnable one was asked for. */
  redeals: boolean;
  /** Whether the seed gives the opening that was played; null if this client cannot deal the game. */
  opening: boolean | null;
  /** Whether this browser's nonce is in the seed; null if it gave none, or the deal takes none. */
  nonce: boolean | null;
}

/** `first` is the match's first position, with nothing hidden. */
export function verify(match: Match, proof: Schemas["Proof"], first: View): Findings {
  const receipt = receiptFor(match);
  const commitments = [proof, match, receipt ?? match].map(({ commitment }) => commitment);
  const deals = [match.deal, receipt?.deal ?? match.deal];
  return {
    secret: commitments.every((commitment) => commitment.toLowerCase() === hash(proof.secret)),
    seats:
      proof.nonces.length === match.seats &&
      !(deals.includes("daily") && proof.nonces.some(Boolean)),
    redeals: !proof.redeals || (isPatience(match.game) && !deals.includes("random")),
    opening: drawingOf(match.game).isDealt?.(first, chanceOf(seedOf(proof)), match.options) ?? null,
    nonce: receipt?.nonces.length
      ? receipt.nonces.some((nonce) => proof.nonces.includes(nonce))
      : null,
  };
}
