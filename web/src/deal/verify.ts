/** The browser's own check that a match was dealt from a seed that was fixed beforehand. */

import type { Match, Schemas, View } from "../api/types.ts";
import { uiOf } from "../games/index.ts";
import { chanceOf, hash, seedOf } from "./chance.ts";
import { receiptFor } from "./receipts.ts";

export interface Finding {
  claim: string;
  holds: boolean;
}

/** `first` is the match's first position, with nothing hidden. */
export function verify(match: Match, proof: Schemas["Proof"], first: View): Finding[] {
  const receipt = receiptFor(match);
  const commitment = {
    claim: receipt
      ? "The secret is the one that the server committed to before this browser gave its nonce."
      : "The secret matches the server's commitment. This browser did not see that before the deal.",
    holds: hash(proof.secret) === (receipt ?? match).commitment,
  };
  const deal = {
    claim: "The seed, worked out here, gives exactly the opening that was played.",
    holds: uiOf(match.game).isDealt(first, chanceOf(seedOf(proof)), match.options),
  };
  // A nonce that came too late is in nobody's proof, and a daily deal takes none.
  const given = match.seat === null ? "" : (proof.nonces[match.seat] ?? "");
  if (!receipt || given === "" || !receipt.nonces.includes(given)) return [commitment, deal];
  return [
    commitment,
    { claim: "This browser's random nonce is part of the seed.", holds: true },
    deal,
  ];
}
