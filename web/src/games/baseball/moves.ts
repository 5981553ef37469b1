/** Baseball's legal moves, which the view gives in their parts, and their words. */

import type { Schemas, ViewOf } from "../../api/types.ts";
import { cardSymbol } from "../../cards/decks.ts";
import { commas, t, tell } from "../../words/index.ts";
import type { TableProps } from "../game.ts";

export type Choice = Schemas["BaseballChoice"];
type View = ViewOf<"baseball">;

/** The moves that can be made now, which are none while one is on its way. */
export function onOffer({ view, legal }: TableProps<"baseball">): Choice[] {
  return legal.length > 0 ? (view.choices ?? []) : [];
}

export function choiceOf(move: string | null, { choices }: View): Choice | undefined {
  return choices?.find((choice) => choice.move === move);
}

/** A move in its parts. A replay's view has no choices, so they are read from the notation. */
export function partsOf(move: string): Choice {
  const [verb, ...rest] = move.split(" ");
  const named = move.match(/=(\d+)/)?.[1];
  return {
    move,
    verb: verb as Choice["verb"],
    cards: move.match(/\b[A-Z0-9]{2,3}\b/g)?.filter((word) => /[A-Z]/.test(word)) ?? [],
    base: move.match(/home|first|second|third/)?.[0] as Choice["base"],
    named: named ? Number(named) : undefined,
    order: verb === "order" ? rest.map(Number) : undefined,
  };
}

/** How a move would turn out, where the server says. */
export function previewOf(move: string, view: View): string {
  return tell(choiceOf(move, view)?.preview, view.previews[move] ?? "");
}

/** The same in a word, for a move that a card can make with one press. */
export function gistOf({ verb, outcome }: Choice): string | undefined {
  if (verb === "cancel") return t("web-baseball-gist-cancel");
  if (verb === "hit")
    return t("web-baseball-gist-hit", { bases: outcome?.kind === "hit" ? outcome.bases : 0 });
  if (verb !== "challenge") return undefined;
  const stops = outcome?.kind === "caught" || outcome?.kind === "forced_at_first";
  return t("web-baseball-gist-challenge", { stops });
}

/** The cards that a Queen has shown, in the order that a move would put them back. */
export function orderOf({ order }: Choice, { peeked, stock }: View): string[] {
  return (order ?? []).map((place) => cardSymbol((stock ?? peeked)[place - 1] ?? ""));
}

export function advise(move: string, view: View): string {
  const choice = choiceOf(move, view) ?? partsOf(move);
  const { verb, base, cards, named } = choice;
  if (verb === "order")
    return t("web-baseball-hint-order", { cards: commas(orderOf(choice, view)) });
  const spent = cards.map(cardSymbol);
  const card = named ? t("baseball-named", { card: spent, rank: named }) : spent;
  return t("web-baseball-hint", { verb, card, base: base ?? "home" });
}
