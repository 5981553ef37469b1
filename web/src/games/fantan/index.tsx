/** Branching Fantan. */

import type { JSX } from "preact";
import type { Options, Schemas, ViewOf } from "../../api/types.ts";
import { cardSymbol, wholeDeck } from "../../cards/decks.ts";
import { Hand, without } from "../../cards/Hand.tsx";
import type { Chance } from "../../deal/chance.ts";
import { t } from "../../words/index.ts";
import type { Drawing, TableProps } from "../game.ts";
import type { Tile } from "../grid/Cells.tsx";
import { Grid } from "../grid/Grid.tsx";
import { adviseLay, layOf, placeName } from "../grid/layout.ts";
import { useLaying } from "../grid/use-laying.ts";
import { MoveButton, Prompt } from "../Prompt.tsx";
import { Rounds } from "./Rounds.tsx";

function tileOf(laid: Schemas["FantanCard"], { deck, foundations }: ViewOf<"fantan">): Tile {
  const { card, cell, foundation, rank } = laid;
  if (deck === "zodiac" && /^[JQK]S$/.test(card)) {
    return {
      ...laid,
      badge: { text: `=${rank}`, meaning: t("web-fantan-badge-rank", { rank: rank ?? "" }) },
    };
  }
  if (foundations === 1 || cell.x !== 0 || cell.y !== 0) return laid;
  return {
    ...laid,
    badge: { text: `#${foundation}`, meaning: t("web-fantan-badge-foundation", { foundation }) },
  };
}

/** A finished round is cleared at once, so its result stays until everyone has had a turn. */
function roundNews({ view, names }: TableProps<"fantan">): string | undefined {
  const ended = view.rounds.at(-1);
  const isYoung = view.to_move !== null && view.table.length < view.foundations + view.seats.length;
  if (!ended || !isYoung) return undefined;
  const { round } = view;
  return ended.went_out === null
    ? t("web-fantan-was-blocked", { round })
    : t("web-fantan-went-out", { name: names[ended.went_out] ?? "", round });
}

function Table(table: TableProps<"fantan">): JSX.Element {
  const { view, legal, names } = table;
  const { picked, choice, advice } = useLaying(table);
  const laying = layOf(table.pending, view.foundations);
  const better = layOf(table.better, view.foundations)?.card;
  const newest = laying ?? view.last;
  const tiles = view.table.map((laid) => tileOf(laid, view));

  // A replay hides nothing, and follows the seat to move.
  const isOpen = view.seats.every(({ hand }) => hand !== null);
  const holder = (isOpen ? view.to_move : null) ?? table.seat ?? view.to_move ?? 0;
  const { hand, hand_size = 0 } = view.seats[holder] ?? {};
  const owner = isOpen || !hand ? names[holder] : undefined;
  const dealt = Math.ceil(wholeDeck(table.options).length / view.seats.length);
  const forced = view.forced && t("web-fantan-forced");

  return (
    <>
      <Grid
        {...table}
        key={view.round}
        deck={view.deck}
        columns={view.columns}
        tiles={laying ? [...tiles, laying] : tiles}
        last={newest ? placeName(newest) : undefined}
        picked={picked}
        banner={roundNews(table)}
      />
      <Prompt table={table} text={(!picked && forced) || advice || t("web-fantan-no-fit")}>
        <MoveButton table={table} move={`${picked ?? better}@new`} primary>
          {t("web-fantan-found")}
        </MoveButton>
        <MoveButton table={table} move="draw">
          {t("web-table-draw")}
        </MoveButton>
        <MoveButton table={table} move="pass" primary={legal.length === 1}>
          {t("web-table-pass")}
        </MoveButton>
      </Prompt>
      <Hand
        cards={hand ? without(hand, laying?.card) : hand_size}
        dealt={dealt}
        deck={view.deck}
        owner={owner}
        choice={choice}
        better={[better]}
      />
    </>
  );
}

function advise(move: string, view: ViewOf<"fantan">): string {
  const lay = layOf(move, view.foundations);
  if (!lay) return t(move === "draw" ? "web-fantan-hint-draw" : "web-hint-pass");
  return move.endsWith("@new")
    ? t("web-fantan-hint-found", { card: cardSymbol(lay.card) })
    : adviseLay(lay, view.table);
}

function whyOver({ target, rounds, seats }: ViewOf<"fantan">): string {
  if (target === null) {
    return rounds.at(-1)?.went_out === null
      ? t("web-fantan-over-blocked")
      : t("web-fantan-over-out");
  }
  const reached = seats.some(({ total }) => total >= target);
  return reached ? t("web-fantan-over-target", { target }) : t("web-fantan-over-rounds");
}

function isDealt(view: ViewOf<"fantan">, chance: Chance, options: Options): boolean {
  return chance.shuffle(wholeDeck(options)).every((card, i) => {
    const seat = i % view.seats.length;
    const isStarter = view.table.some((laid) => laid.card === card && laid.seat === seat);
    return isStarter || view.seats[seat]?.hand?.includes(card);
  });
}

export const fantan: Drawing<"fantan"> = {
  scoreUnit: (score) => t("web-fantan-unit", { score }),
  Table,
  advise,
  whyOver,
  seatNote: (view, seat) => t("web-table-cards", { cards: view.seats[seat]?.hand_size ?? 0 }),
  Aside: Rounds,
  isDealt,
};
