/** Reading Baseball's moves, to sort those on offer by the card that they spend. */

import type { ViewOf } from "../../api/types.ts";
import { cardSymbol } from "../../cards/decks.ts";

export interface ReadMove {
  move: string;
  verb: string;
  base: string | undefined;
  cards: string[];
  /** The rank that a wild card names. */
  named: number | undefined;
}

export function readMove(move: string): ReadMove {
  const named = move.match(/=(\d+)/)?.[1];
  return {
    move,
    verb: move.split(" ")[0] ?? "",
    base: move.match(/home|first|second|third/)?.[0],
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
  const card = cards.map(cardSymbol).join(" and ") + (named ? ` as ${named}` : "");
  const advice: Record<string, string> = {
    allow: "allow it",
    steal: `steal from ${base} with ${card}`,
    sacrifice: `sacrifice ${card} for the runner on ${base}`,
    pickoff: `pick off the runner on ${base} with ${card}`,
    force: `force out the runner on ${base} with ${card}`,
    relief: `trade ${card} by relief`,
    base: `put ${card} on ${base}`,
    earth: `make the Earth sign ${card} ${base} base`,
    air: `trade the Air sign ${card} for two cards`,
    discard: `give up ${card}`,
    order: `put them back as ${orderOf(move, view).join(", ")}`,
  };
  return advice[verb] ?? `${verb} with ${card}`;
}
