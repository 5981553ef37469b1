/** Napoleon's Tomb on the shared table, with what only a client that knows its rules can add. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { cardName } from "../../cards/decks.ts";
import { t } from "../../words/index.ts";
import type { TableProps } from "../game.ts";
import { StopButton } from "../Prompt.tsx";
import SharedTable from "../table/SharedTable.tsx";
import { type Pile, pilesOf, type Table, touchesOf } from "../table/vocabulary.ts";

type Turn = TableProps<"tomb">;
type Place = Turn["view"]["piles"][number]["place"];

const FOUNDATIONS = ["tomb", "ne", "se", "sw", "nw"];

function instruction({ legal, view }: Turn, picked: string | undefined): string {
  const again = view.stock_size === 0;
  if (legal.some((move) => move.startsWith(`${picked}-`))) {
    return legal.includes("draw") ? t("web-tomb-choose-or-turn", { again }) : t("web-tomb-choose");
  }
  if (legal.some((move) => move.includes("-"))) return t("web-tomb-pick");
  return legal.includes("draw") ? t("web-tomb-turn", { again }) : t("web-tomb-stuck");
}

function pileInWords({ key, cards, hidden, note }: Pile): string {
  if (key === "stock")
    return note ? t("web-tomb-turn-over") : t("web-tomb-stock", { cards: hidden });
  const top = cards.at(-1);
  const state = {
    place: key as Place,
    top: top ? cardName(top, "standard") : t("web-shared-empty"),
  };
  return note
    ? t("web-tomb-takes", { ...state, rank: note.replace(/[↑↓]/, "") })
    : t("web-tomb-holds", state);
}

/** The table once a move that the view does not have yet is made. */
function withMove(table: Table, move: string | null): Table {
  const after = structuredClone(table);
  const [from, to] = touchesOf(table, move).map((key) =>
    pilesOf(after).find((it) => it.key === key),
  );
  if (from && to) to.cards.push(...from.cards.splice(-1));
  return after;
}

function lastTouches({ last }: Turn): string[] {
  const play = last?.detail.play;
  if (play?.kind === "draw") return ["stock"];
  return play?.kind === "shift" ? [play.from, play.to] : [];
}

export default function TombTable(turn: Turn): JSX.Element | null {
  const { view, pending } = turn;
  const table = useMemo(() => view.table && withMove(view.table, pending), [view, pending]);
  if (!table) return null;

  function meant(from: string, to: string): string | undefined {
    if (to === "stock") return "draw";
    const isSource = view.piles.some(({ place, cards }) => place === to && cards.length > 0);
    return isSource && !FOUNDATIONS.includes(to) ? undefined : `${from}-${to}`;
  }

  return (
    <SharedTable
      table={table}
      turn={turn}
      last={{ seat: 0, touches: lastTouches(turn) }}
      inHand="waste"
      meant={meant}
      instruct={({ picks }) => instruction(turn, picks[0])}
      pileInWords={pileInWords}
      buttons={<StopButton table={turn} winning={false} />}
    />
  );
}
