/** Napoleon's Tomb. */

import type { JSX } from "preact";
import type { ViewOf } from "../../api/types.ts";
import { cardSymbol, wholeDeck } from "../../cards/decks.ts";
import { Spread } from "../../cards/Spread.tsx";
import { count } from "../../ui/words.ts";
import type { GameUi, TableProps } from "../game.ts";
import { Prompt, StopButton } from "../Prompt.tsx";
import { useChoice } from "../use-choice.ts";
import { Layout, pileName } from "./Layout.tsx";

function instruction(legal: string[], picked: string): string {
  if (legal.some((move) => move.startsWith(`${picked}-`))) {
    return legal.includes("draw")
      ? "Choose a lit place, or turn the stock."
      : "Choose a lit place.";
  }
  if (legal.some((move) => move.includes("-"))) return "A card with a dashed edge can move.";
  return legal.includes("draw") ? "Turn a card from the stock." : "Nothing more can move.";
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
          <span>
            <b>{view.score}</b> of {view.goal} cards
          </span>
          <progress value={view.score} max={view.goal} />
        </label>
      </div>
      <div class="stage cloth">
        <Layout table={table} picked={picked} pick={pick} />
      </div>
      <Prompt table={table} text={instruction(table.legal, picked)}>
        <StopButton table={table} winning={false} />
      </Prompt>
    </>
  );
}

function advise(move: string, view: ViewOf<"tomb">): string {
  const [from = "", to] = move.split("-");
  if (!to) return move === "draw" ? "turn a card from the stock" : "stop here";
  const card = view.piles.find(({ place }) => place === from)?.cards.at(-1) ?? "";
  return `move ${cardSymbol(card)} from ${pileName(from)} to ${pileName(to)}`;
}

export const tomb: GameUi<"tomb"> = {
  name: "Napoleon's Tomb",
  tagline: "Patience",
  blurb: "Build up from the sevens and down from the sixes, in one pass through the deck.",
  quickStart: { seats: 1, deal: "winnable" },
  scoreUnit: (score) => (score === 1 ? "card" : "cards"),
  Poster: () => <Spread rows={[". 7S . 7H .", "# . 6D . #"]} />,
  Table,
  advise,
  whyOver: ({ score, goal }) =>
    score === goal
      ? "Every card reached the foundations."
      : `Stopped with ${score} of ${goal} cards on the foundations.`,
  seatNote: (view) => `${count(view.stock_size, "card")} in stock`,
  isDealt: (view, chance) => view.stock?.join() === chance.shuffle(wholeDeck({})).join(),
};
