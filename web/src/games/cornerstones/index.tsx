/** Cornerstones Patience. */

import type { JSX } from "preact";
import type { DetailOf, Options, ViewOf } from "../../api/types.ts";
import { cardSymbol, faceOf, suitOf, wholeDeck } from "../../cards/decks.ts";
import { Hand, without } from "../../cards/Hand.tsx";
import { Inked } from "../../cards/Inked.tsx";
import type { Chance } from "../../deal/chance.ts";
import { classes } from "../../ui/classes.ts";
import { diamond } from "../../ui/shapes.ts";
import { rich, t } from "../../words/index.ts";
import type { Drawing, TableProps } from "../game.ts";
import type { Tile } from "../grid/Cells.tsx";
import { Grid } from "../grid/Grid.tsx";
import { adviseLay, layOf, placeName, whereIs } from "../grid/layout.ts";
import { useLaying } from "../grid/use-laying.ts";
import { MoveButton, Prompt, StopButton } from "../Prompt.tsx";

type View = ViewOf<"cornerstones">;

function stoneBadge(built: boolean): Tile["badge"] {
  const meaning = t("web-cornerstones-badge-stone", { built });
  return built ? { text: "✓", meaning, class: "built" } : { text: "!", meaning, class: "unbuilt" };
}

function tilesOf(view: View): Tile[] {
  const high = { text: t("web-cornerstones-badge-hi"), meaning: t("web-cornerstones-badge-high") };
  return view.table.map(({ card, cell, rank }) => {
    const stone = view.cornerstones.find((first) => first.card === card);
    const isHighAce = rank !== null && rank > view.top_rank;
    const badge = stone ? stoneBadge(stone.built_on) : isHighAce ? high : undefined;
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
        <span>{rich("web-patience-progress", { cards: view.table.length, goal: view.goal })}</span>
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
        <span>{rich("web-cornerstones-built", { built })}</span>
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
    ? t("web-cornerstones-draw-again")
    : t("web-cornerstones-stuck");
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
          {view.stock_size > 0 || view.pass === view.passes
            ? t("web-table-draw")
            : t("web-cornerstones-next-pass")}
        </MoveButton>
      </Prompt>
      <Hand
        cards={view.hand ? hand : view.hand_size}
        deck={view.deck}
        choice={choice}
        better={[layOf(table.better, 1)?.card]}
      />
    </>
  );
}

/** The cards that the player has seen and that will come again, which need not be remembered. */
function Aside({ view }: TableProps<"cornerstones">): JSX.Element {
  const piles = [
    ["web-patience-stock", view.stock],
    ["web-cornerstones-aside", view.pass < view.passes ? view.aside : null],
  ] as const;
  return (
    <div class="muted">
      {piles.map(
        ([key, cards]) =>
          !!cards?.length && (
            <p key={key}>
              {rich(key, { cards: <Inked text={cards.map(cardSymbol).join(" ")} /> })}
            </p>
          ),
      )}
    </div>
  );
}

function advise(move: string, view: View): string {
  const lay = layOf(move, 1);
  if (lay) return adviseLay(lay, tilesOf(view));
  return t(move === "draw" ? "web-cornerstones-hint-draw" : "web-hint-stop");
}

/** The server names a cell by its coordinates, and a player by the card next to it. */
function retell({ play, won }: DetailOf<"cornerstones">, view: View): string | undefined {
  if (play.kind !== "lay") return undefined;
  const { card, cell, rank, role } = play.laid;
  const place = { foundation: 0, cell };
  const tiles = tilesOf(view);
  const turn = tiles.findIndex((tile) => placeName(tile) === placeName(place));
  const where = turn >= 0 && whereIs(place, tiles.slice(0, turn));
  if (!where) return undefined;
  const symbol = cardSymbol(card);
  const isAce = faceOf(card, view.deck).index === "A";
  const ranked = isAce
    ? t(rank === 1 ? "cornerstones-low" : "cornerstones-high", { card: symbol })
    : symbol;
  const lays = t("web-cornerstones-lays", { card: ranked, ...where, cell: placeName(place), role });
  const builds =
    play.built_on > 0 ? t("cornerstones-builds", { play: lays, count: play.built_on }) : lays;
  return won ? t("cornerstones-all-laid", { play: builds }) : builds;
}

function whyOver({ table, goal, deck_size, cornerstones }: View): string {
  if (table.length === deck_size) return t("web-cornerstones-over-all");
  const unbuilt = cornerstones.filter(({ built_on }) => !built_on).length;
  const cards = table.length;
  if (cards < goal) return t("web-cornerstones-over-short", { cards, short: goal - cards, goal });
  return t("web-cornerstones-over-goal", { cards, unbuilt });
}

function isDealt(view: View, chance: Chance, options: Options): boolean {
  const dealt = [
    ...view.table.map(({ card }) => card),
    ...(view.hand ?? []),
    ...(view.stock ?? []),
  ];
  return dealt.join() === chance.shuffle(wholeDeck(options)).join();
}

export const cornerstones: Drawing<"cornerstones"> = {
  scoreUnit: (score) => t("web-patience-unit", { score }),
  Table,
  advise,
  retell,
  whyOver,
  seatNote: (view) =>
    t("web-cornerstones-pass", { pass: view.pass, passes: view.passes, stock: view.stock_size }),
  Aside,
  isDealt,
};
