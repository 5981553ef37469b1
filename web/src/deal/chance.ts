/**
 * Seeds, shuffles and dice as the rules define them. The hash is a library's, because browsers
 * withhold their own from pages on plain HTTP.
 */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Schemas } from "../api/types.ts";

export function hash(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

export function seedOf(proof: Schemas["Proof"]): string {
  return hash([proof.secret, ...proof.nonces, proof.redeals ?? 0].join(":"));
}

export interface Chance {
  /** The match's first shuffle of cards that are in deck order. */
  shuffle(cards: string[]): string[];
  /** The match's die roll of this number, from 0. */
  roll(number: number): number;
}

export function chanceOf(seed: string): Chance {
  return {
    shuffle: (cards) =>
      cards
        .map((card, index) => ({ card, key: hash(`${seed}:0:${index}`) }))
        .sort((a, b) => (a.key < b.key ? -1 : 1))
        .map(({ card }) => card),
    roll: (number) => 1 + Number(BigInt(`0x${hash(`${seed}:die:${number}`).slice(0, 16)}`) % 6n),
  };
}
