/** A legal move as advice: what to pick on the table, in order. */

import { cardSymbol } from "../../cards/decks.ts";
import { t } from "../../words/index.ts";
import { areasOf, begunBy, nameOf, pilesOf, type Table, touchesOf } from "./vocabulary.ts";

export function advise(move: string, table: Table): string {
  function named(key: string): string {
    const pile = pilesOf(table).find((it) => it.key === key);
    if (pile) return nameOf(pile);
    return areasOf(table, "hand").some(({ cards }) => cards.includes(key)) ? cardSymbol(key) : key;
  }
  const touches = touchesOf(table, move);
  if (touches.length === 0) return t("web-hint-button", { move });
  const isAsked = begunBy(table.choices, touches).length > 1;
  const steps = [...touches.map(named), ...(isAsked ? [t("web-hint-button", { move })] : [])];
  return t("web-hint-picks", {
    picks: steps.reduce((first, next) => t("web-hint-then", { first, next })),
  });
}
