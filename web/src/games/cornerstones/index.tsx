/** Cornerstones Patience. */

import type { JSX } from "preact";
import type { DetailOf, Options, ViewOf } from "../../api/types.ts";
import { cardSymbol, suitOf, wholeDeck } from "../../cards/decks.ts";
import { Hand, without } from "../../cards/Hand.tsx";
import { Inked } from "../../cards/Inked.tsx";
import { Spread } from "../../cards/Spread.tsx";
import type { Chance } from "../../deal/chance.ts";
import { classes } from "../../ui/classes.ts";
import { diamond } from "../../ui/shapes.ts";
import { count } from "../../ui/words.ts";
import type { GameUi, TableProps } from "../game.ts";
import type { Tile } from "../grid/Cells.tsx";
import { Grid } from "../grid/Grid.tsx";
import { layOf, placeName, whereIs } from "../grid/layout.ts";
import { useLaying } from "../grid/use-laying.ts";
import { MoveButton, Prompt, StopButton } from "../Prompt.tsx";

type View = ViewOf<"cornerstones">;

const BUILT = { text: "✓", meaning: "a cornerstone, built on", class: "built" };
const UNBUILT = { text: "!", meaning: "a cornerstone, not yet built on", class: "unbuilt" };
const HIGH = { text: "hi", meaning: "high" };

function tilesOf(view: View): Tile[] {
  return view.table.map(({ card, cell, rank }) => {
    const stone = view.cornerstones.find((first) => first.card === card);
    const isHighAce = rank !== null && rank > view.top_rank;
    const badge = stone ? (stone.built_on ? BUILT : UNBUILT) : isHighAce ? HIGH : undefined;
    return { card, cell, foundation: 0, badge };
  });
}

/** The rank that each reached cell calls for, as a card would show it. */
function callsOf(view: View): Map<string, string> {
  const faces = suitOf(view.deck, "C").map((card) => card.slice(0, -1));
  const face = (rank: number): string => faces[(rank - 1) % view.top_rank] ?? "";
  return new Map(
    view.reached.map(({ cell, rank }) => [
      placeName({ foundation: 0, cell }),
      rank ? face(rank) : "",
    ]),
  );
}

function Progress({ view }: { view: View }): JSX.Element {
  const built = view.cornerstones.filter(({ built_on }) => built_on).length;
  return (
    <div class="progress">
      <label>
        <span>
          <b>{view.table.length}</b> of {view.goal} cards
        </span>
        <progress value={view.table.length} max={view.goal} />
      </label>
      <span class="row">
        <svg viewBox="-14 -16 28 32" aria-hidden="true">
          {view.cornerstones.map(({ card, cell: { x, y }, built_on }) => (
            <path
              key={card}
              class={classes(built_on && "built")}
              d={diamond(5.5, 7, { x: (x + y) * 7, y: (x - y) * 8 })}
            />
          ))}
        </svg>
        <span>
          <b>{built}</b> of 4 built on
        </span>
      </span>
    </div>
  );
}

function Table(table: TableProps<"cornerstones">): JSX.Element {
  const { view, legal, pending } = table;
  const { picked, choice, advice } = useLaying(table);
  const laying = layOf(pending, 1);
  const newest = laying ?? view.last;
  const stuck = legal.includes("draw")
    ? "Nothing to lay. Draw again."
    : "Nothing more can be laid.";
  const hand = pending === "draw" ? [] : without(view.hand ?? [], laying?.card);
  return (
    <>
      <Progress view={view} />
      <Grid
        {...table}
        deck={view.deck}
        columns={view.columns}
        tiles={laying ? [...tilesOf(view), laying] : tilesOf(view)}
        calls={callsOf(view)}
        last={newest ? placeName({ foundation: 0, cell: newest.cell }) : undefined}
        picked={picked}
      />
      <Prompt table={table} text={advice ?? stuck}>
        <StopButton table={table} winning={view.winning} />
        <MoveButton table={table} move="draw" primary={!advice} stays>
          {view.stock_size > 0 || view.pass === view.passes ? "Draw" : "Next pass"}
        </MoveButton>
      </Prompt>
      <Hand cards={view.hand ? hand : view.hand_size} deck={view.deck} choice={choice} />
    </>
  );
}

/** The cards that the player has seen and that will come again, which need not be remembered. */
function Aside({ view }: TableProps<"cornerstones">): JSX.Element {
  const piles = {
    "In the stock": view.stock,
    "Set aside": view.pass < view.passes ? view.aside : null,
  };
  return (
    <div class="muted">
      {Object.entries(piles).map(
        ([name, cards]) =>
          !!cards?.length && (
            <p key={name}>
              <b>{name}:</b> <Inked text={cards.map(cardSymbol).join(" ")} />
            </p>
          ),
      )}
    </div>
  );
}

function advise(move: string, view: View): string {
  const lay = layOf(move, 1);
  if (lay) return `lay ${cardSymbol(lay.card)} ${whereIs(lay, tilesOf(view))}`;
  return move === "draw" ? "draw new cards" : "stop here";
}

/** The server names a cell by its coordinates, and a player by the card next to it. */
function retell(
  { text, detail: { play } }: { text: string; detail: DetailOf<"cornerstones"> },
  view: View,
): string {
  if (play.kind !== "lay") return text;
  const place = { foundation: 0, cell: play.laid.cell };
  const tiles = tilesOf(view);
  const turn = tiles.findIndex((tile) => placeName(tile) === placeName(place));
  if (turn < 0) return text;
  const name = placeName(place);
  return text.replace(`at ${name}`, `${whereIs(place, tiles.slice(0, turn))} (${name})`);
}

function whyOver({ table, goal, deck_size, cornerstones }: View): string {
  if (table.length === deck_size) return "The whole deck was laid.";
  const unbuilt = cornerstones.filter(({ built_on }) => !built_on).length;
  const stopped = `Stopped with ${count(table.length, "card")} laid`;
  if (table.length < goal) return `${stopped}, ${goal - table.length} short of ${goal}.`;
  return unbuilt ? `${stopped}, but ${count(unbuilt, "cornerstone")} not built on.` : `${stopped}.`;
}

function isDealt(view: View, chance: Chance, options: Options): boolean {
  const dealt = [
    ...view.table.map(({ card }) => card),
    ...(view.hand ?? []),
    ...(view.stock ?? []),
  ];
  return dealt.join() === chance.shuffle(wholeDeck(options)).join();
}

export const cornerstones: GameUi<"cornerstones"> = {
  name: "Cornerstones",
  tagline: "Patience",
  blurb: "Build sequences outward from four cornerstones until 40 cards are on the table.",
  quickStart: { seats: 1, deal: "winnable" },
  scoreUnit: (score) => (score === 1 ? "card" : "cards"),
  Poster: () => <Spread rows={[". KH . JC", "QS . AD ."]} />,
  Table,
  advise,
  retell,
  whyOver,
  seatNote: (view) => `Pass ${view.pass} of ${view.passes}, stock ${view.stock_size}`,
  Aside,
  isDealt,
};
