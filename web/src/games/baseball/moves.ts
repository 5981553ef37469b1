/** Reading Baseball's moves, to sort those on offer by the card that they spend. */

import type { ViewOf } from "../../api/types.ts";
import { cardSymbol } from "../../cards/decks.ts";
import { t } from "../../words/index.ts";

const BASES = ["home", "first", "second", "third"] as const;

export interface ReadMove {
  move: string;
  verb: string;
  base: (typeof BASES)[number] | undefined;
  cards: string[];
  /** The rank that a wild card names. */
  named: number | undefined;
}

export function readMove(move: string): ReadMove {
  const named = move.match(/=(\d+)/)?.[1];
  return {
    move,
    verb: move.split(" ")[0] ?? "",
    base: BASES.find((base) => move.includes(base)),
    cards: move.match(/\b(\w{1,2}[CDHS]|X\d)\b/g) ?? [],
    named: named === undefined ? undefined : Number(named),
  };
}

/** The cards that a Queen has shown, in the order that a move would put them back. */
export function orderOf(move: string, { peeked }: ViewOf<"baseball">): string[] {
  return move
    .split(" ")
    .slice(1)
    .map((place) => cardSymbol(peeked[Number(place) - 1] ?? ""));
}

export function advise(move: string, view: ViewOf<"baseball">): string {
  const { verb, base, cards, named } = readMove(move);
  if (verb === "order")
    return t("web-baseball-hint-order", { cards: orderOf(move, view).join(", ") });
  const spent = cards.map(cardSymbol);
  const card = named ? t("web-baseball-wild-as", { card: spent, rank: named }) : spent;
  return t("web-baseball-hint", { verb, card, base: base ?? "home" });
}
