/** A table's areas as blocks: boxes in which each thing that can be picked has its place. */

import type { Schemas } from "../../api/types.ts";
import { HALF } from "../../cards/Card.tsx";
import type { Point } from "../../ui/shapes.ts";
import { t } from "../../words/index.ts";
import { areasOf, type Fan, nameOf, type Piece, type Pile, type Table } from "./vocabulary.ts";

/** `id` is unique on its table, which the key of a twin card is not. */
export type Place = { id: string; key: string; at: Point } & (
  | { kind: "pile"; pile: Pile; caption?: "above" | "below" }
  | { kind: "point"; piece?: Piece | null }
  | { kind: "card"; card: string | null; seat: number }
);

export interface Block {
  name: string;
  /** Whether its name is written over it. */
  titled: boolean;
  /** Its top left corner, in the coordinates of its places. */
  corner: Point;
  size: Point;
  places: Place[];
  /** Only a board has these. */
  lines?: [Point, Point][];
}

/** The distance between a board's nearest points. */
export const PITCH = 64;
/** The height of a line of writing, on a table that is drawn large enough to read it. */
export const LINE = 24;
/** The most characters of a pile's name that its caption has. */
export const NAME = 13;

/** A little over half a card, to leave joints. */
const STEP: Point = { x: HALF.x * 1.07, y: HALF.y * 1.07 };
/** A fan's box grows by this many cards at a time, so that it mostly stays still as they come and go. */
const FAN = 4;
/**
 * In half cards, how far beyond a grid's corner a pile lies that is tucked into it: clear of a
 * neighbour, or where there is none, far enough in for its caption to take no more room.
 */
const TIGHT: Point = { x: 0.15, y: 0.3 };
const ROOMY: Point = { x: 0, y: -0.6 };

/** How far a place reaches from its centre, with its caption in writing of the height `line`. */
function spanOf(place: Place, line: number): Record<"left" | "right" | "top" | "bottom", number> {
  const { x, y } = place.at;
  const reach = place.kind === "point" ? { x: PITCH * 0.7, y: PITCH * 0.7 } : HALF;
  const caption = place.kind === "pile" ? place.caption : undefined;
  // The count and its separator add five characters, and each is less than 0.4 of a line wide.
  const characters =
    place.kind === "pile" && caption ? Math.min(nameOf(place.pile).length, NAME) + 5 : 0;
  const half = Math.max(reach.x, characters * line * 0.19);
  return {
    left: x - half,
    right: x + half,
    top: y - reach.y - (caption === "above" ? line : 0),
    bottom: y + reach.y + (caption === "below" ? line : 0),
  };
}

function boxed(name: string, titled: boolean, places: Place[], line: number): Block {
  const spans = places.map((place) => spanOf(place, line));
  const corner = {
    x: Math.min(...spans.map(({ left }) => left)),
    y: Math.min(...spans.map(({ top }) => top)) - (titled ? line : 0),
  };
  const size = {
    x: Math.max(...spans.map(({ right }) => right)) - corner.x,
    y: Math.max(...spans.map(({ bottom }) => bottom)) - corner.y,
  };
  return { name, titled, corner, size, places };
}

function placed(pile: Pile, { x, y }: Point, caption?: "above" | "below"): Place {
  const at = { x: x * STEP.x, y: -y * STEP.y };
  return { kind: "pile", id: `pile:${pile.key}`, key: pile.key, at, pile, caption };
}

/** Loose piles in the corners that a grid leaves free, if there is one for each. */
function tucked(piles: Pile[], { slots }: Schemas["TableGrid"]): Place[] | undefined {
  const [xs, ys] = [slots.map(({ x }) => x), slots.map(({ y }) => y)];
  const corners = [
    { x: Math.min(...xs), y: Math.min(...ys), right: -1, up: -1 },
    { x: Math.max(...xs), y: Math.min(...ys), right: 1, up: -1 },
    { x: Math.max(...xs), y: Math.max(...ys), right: 1, up: 1 },
    { x: Math.min(...xs), y: Math.max(...ys), right: -1, up: 1 },
  ];
  const clearance = (corner: Point): number =>
    Math.min(...slots.map(({ x, y }) => Math.abs(x - corner.x) + Math.abs(y - corner.y)));
  const free = corners.filter((corner) => clearance(corner) >= 2);
  if (free.length < piles.length) return undefined;
  return free.flatMap(({ x, y, right, up }, i) => {
    const out = clearance({ x, y }) > 2 ? ROOMY : TIGHT;
    const at = { x: x + right * out.x, y: y + up * out.y };
    return piles[i] ? placed(piles[i], at, up > 0 ? "above" : "below") : [];
  });
}

function boardBlock(board: Schemas["TableBoard"], titled: boolean, line: number): Block {
  let nearest = Infinity;
  for (const one of board.points)
    for (const other of board.points)
      nearest = Math.min(nearest, Math.hypot(one.x - other.x, one.y - other.y) || Infinity);
  const unit = PITCH / nearest;
  const places = board.points.map(({ key, x, y, piece }): Place => {
    return { kind: "point", id: `point:${key}`, key, at: { x: x * unit, y: -y * unit }, piece };
  });
  const where = new Map(places.map(({ key, at }) => [key, at]));
  const lines = board.lines.flatMap((ends): [Point, Point][] => {
    const [one, other] = ends.map((key) => where.get(key));
    return one && other ? [[one, other]] : [];
  });
  return { ...boxed(nameOf(board), titled, places, line), lines };
}

function fanBlock({ cards, hidden, seat }: Fan, area: number, owner: string, line: number): Block {
  const all = [...Array<null>(hidden).fill(null), ...cards];
  const span = Math.max(Math.ceil((all.length - 1) / FAN), 1) * FAN * 1.15 * HALF.x;
  const step = Math.min(span / (all.length - 1), 1.5 * HALF.x);
  const places = all.map((card, i): Place => {
    const id = `card:${area}:${card}:${all.slice(0, i).filter((other) => other === card).length}`;
    const at = { x: (i - (all.length - 1) / 2) * step, y: 0 };
    return { kind: "card", id, key: card ?? "", at, card, seat };
  });
  const corner = { x: -span / 2 - HALF.x, y: -HALF.y - line };
  const size = { x: span + 2 * HALF.x, y: 2 * HALF.y + line };
  return { name: t("web-shared-hand", { owner }), titled: true, corner, size, places };
}

/** All that lies on the cloth. The viewer holds `own`, and a hand that shows no card is only counted. */
export function blocksOf(
  table: Table,
  own: Fan | undefined,
  names: string[],
  line: number,
): Block[] {
  const grids = areasOf(table, "grid").filter(({ slots }) => slots.length > 0);
  const titled = grids.length + areasOf(table, "board").length > 1;
  const inCorners = grids[0] && !titled ? tucked(areasOf(table, "pile"), grids[0]) : undefined;
  return table.areas.flatMap((area, i) => {
    if (area.type === "board" && area.points.length > 0) return boardBlock(area, titled, line);
    if (area.type === "grid" && area.slots.length > 0) {
      const places = area.slots.map((slot) => placed(slot.pile, slot));
      return boxed(nameOf(area), titled, [...places, ...(inCorners ?? [])], line);
    }
    if (area.type === "pile" && !inCorners)
      return boxed(nameOf(area), false, [placed(area, { x: 0, y: 0 }, "below")], line);
    if (area.type === "hand" && area !== own && area.cards.length > 0)
      return fanBlock(area, i, names[area.seat] ?? "", line);
    return [];
  });
}
