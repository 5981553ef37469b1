/** Napoleon's Tomb. */

import type { JSX } from "preact";
import type { Schemas, ViewOf } from "../../api/types.ts";
import { cardSymbol, wholeDeck } from "../../cards/decks.ts";
import { Inked } from "../../cards/Inked.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { rich, t } from "../../words/index.ts";
import type { Drawing, TableProps } from "../game.ts";

const Table = lazy(() => import("./Table.tsx"), { early: true });

/** From a second pass on the player has seen the stock, and need not remember it. */
function Aside({ view: { stock }, playing }: TableProps<"tomb">): JSX.Element | null {
  if (!playing || !stock?.length) return null;
  const cards = <Inked text={stock.map(cardSymbol).join(" ")} />;
  return <p class="muted">{rich("web-patience-stock", { cards })}</p>;
}

function pileName(place: string): string {
  return t("web-tomb-the-pile", { place: place as Schemas["TombPile"]["place"] });
}

function advise(move: string, view: ViewOf<"tomb">): string {
  const [from = "", to] = move.split("-");
  if (move === "draw") return t("web-tomb-hint-turn", { again: view.stock_size === 0 });
  if (!to) return t("web-hint-stop");
  const card = view.piles.find(({ place }) => place === from)?.cards.at(-1) ?? "";
  return t("web-tomb-hint-move", {
    card: cardSymbol(card),
    from: pileName(from),
    to: pileName(to),
  });
}

export const tomb: Drawing<"tomb"> = {
  scoreUnit: (score) => t("web-patience-unit", { score }),
  Table: (turn) => <Table {...turn} />,
  advise,
  whyOver: ({ score, goal }) =>
    score === goal ? t("web-tomb-over-all") : t("web-tomb-over-short", { score, goal }),
  seatNote: (view) =>
    t("web-tomb-in-stock", { cards: view.stock_size, passes: view.passes_left ?? 0 }),
  Aside,
  isDealt: (view, chance) => view.stock?.join() === chance.shuffle(wholeDeck({})).join(),
};
