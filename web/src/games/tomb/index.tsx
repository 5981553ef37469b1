/** Napoleon's Tomb. */

import type { JSX } from "preact";
import type { ViewOf } from "../../api/types.ts";
import { cardSymbol, wholeDeck } from "../../cards/decks.ts";
import { Inked } from "../../cards/Inked.tsx";
import { Spread } from "../../cards/Spread.tsx";
import { rich, t } from "../../words/index.ts";
import type { GameUi, TableProps } from "../game.ts";
import { Prompt, StopButton } from "../Prompt.tsx";
import { useChoice } from "../use-choice.ts";
import { Layout, pileName } from "./Layout.tsx";

function instruction({ legal, view }: TableProps<"tomb">, picked: string): string {
  const again = view.stock_size === 0;
  if (legal.some((move) => move.startsWith(`${picked}-`))) {
    return legal.includes("draw") ? t("web-tomb-choose-or-turn", { again }) : t("web-tomb-choose");
  }
  if (legal.some((move) => move.includes("-"))) return t("web-tomb-pick");
  return legal.includes("draw") ? t("web-tomb-turn", { again }) : t("web-tomb-stuck");
}

function Table(table: TableProps<"tomb">): JSX.Element {
  const { view } = table;
  const [chosen, pick] = useChoice(table, table.hint?.match(/^(\w+)-/)?.[1]);
  // Most moves are from the waste, so its card is in hand unless another has been picked.
  const picked = chosen ?? "waste";
  return (
    <>
      <div class="progress">
        <label>
          <span>{rich("web-patience-progress", { cards: view.score, goal: view.goal })}</span>
          <progress value={view.score} max={view.goal} />
        </label>
      </div>
      <div class="stage cloth">
        <Layout table={table} picked={picked} pick={pick} />
      </div>
      <Prompt table={table} text={instruction(table, picked)}>
        <StopButton table={table} winning={false} />
      </Prompt>
    </>
  );
}

/** From a second pass on the player has seen the stock, and need not remember it. */
function Aside({ view: { stock }, playing }: TableProps<"tomb">): JSX.Element | null {
  if (!playing || !stock?.length) return null;
  const cards = <Inked text={stock.map(cardSymbol).join(" ")} />;
  return <p class="muted">{rich("web-patience-stock", { cards })}</p>;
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

export const tomb: GameUi<"tomb"> = {
  name: "tomb-name",
  tagline: "web-tomb-tagline",
  blurb: "web-tomb-blurb",
  quickStart: { seats: 1, deal: "winnable" },
  hasPuzzles: true,
  scoreUnit: (score) => t("web-patience-unit", { score }),
  Poster: () => <Spread rows={[". 7S . 7H .", "# . 6D . #"]} />,
  Table,
  advise,
  whyOver: ({ score, goal }) =>
    score === goal ? t("web-tomb-over-all") : t("web-tomb-over-short", { score, goal }),
  seatNote: (view) =>
    t("web-tomb-in-stock", { cards: view.stock_size, passes: view.passes_left ?? 0 }),
  Aside,
  isDealt: (view, chance) => view.stock?.join() === chance.shuffle(wholeDeck({})).join(),
};
