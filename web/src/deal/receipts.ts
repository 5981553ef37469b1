/** What this browser saw and gave before each deal, kept to hold the server's proof against. */

import { randomText } from "../api/random.ts";
import type { Match } from "../api/types.ts";
import { stored } from "../state/stored.ts";

const MOST_KEPT = 200;

export interface Receipt {
  match: string;
  commitment: string;
  /** The first version did not note it. */
  deal?: Match["deal"];
  /** Each tab may offer a nonce, and the server takes the first to arrive. */
  nonces: string[];
}

const store = stored<{ receipts: Receipt[] }>("deals", { receipts: [] });

export function receiptFor(match: Match): Receipt | undefined {
  return store.current.peek().receipts.find((receipt) => receipt.match === match.id);
}

/** Notes the match's commitment, and draws a nonce that the server cannot have foreseen. */
export function drawNonce(match: Match): string {
  const nonce = randomText();
  const { id, commitment, deal } = match;
  const old = receiptFor(match) ?? { match: id, commitment, deal, nonces: [] };
  const others = store.current.peek().receipts.filter((receipt) => receipt !== old);
  const receipt = { ...old, nonces: [...old.nonces, nonce] };
  store.update({ receipts: [receipt, ...others].slice(0, MOST_KEPT) });
  return nonce;
}
