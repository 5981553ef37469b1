/**
 * Where the cells of the card grids lie. The grid is turned an eighth so that diamonds tile: "above"
 * is up and to the right, "left" is up and to the left, and so higher ranks are always higher.
 */

import { HALF } from "../../cards/Card.tsx";
import { cardSymbol } from "../../cards/decks.ts";
import type { Point } from "../../ui/shapes.ts";
import { t } from "../../words/index.ts";

export interface Place {
  foundation: number;
  cell: Point;
}

/** A place as moves write it. */
export function placeName({ foundation, cell }: Place): string {
  return `${foundation ? `${foundation}:` : ""}${cell.x},${cell.y}`;
}

export interface Lay extends Place {
  card: string;
}

/** The card and place of a move that lays one. `@new` starts foundation number `foundations`. */
export function layOf(move: string | null | undefined, foundations: number): Lay | undefined {
  const [, card, foundation = 0, x, y] = move?.match(/^(\w+)@(?:(?:(\d+):)?(.+),(.+)|new)$/) ?? [];
  if (!card) return undefined;
  if (x === undefined) return { card, foundation: foundations, cell: { x: 0, y: 0 } };
  return { card, foundation: Number(foundation), cell: { x: Number(x), y: Number(y) } };
}

const SIDES = [
  { side: "above", x: 0, y: 1 },
  { side: "below", x: 0, y: -1 },
  { side: "left", x: -1, y: 0 },
  { side: "right", x: 1, y: 0 },
] as const;

/** An empty cell, and how it lies to a card that it touches. */
export interface Gap extends Place {
  side: (typeof SIDES)[number]["side"];
  neighbour: string;
}

export function gapsAround(cards: Lay[]): Gap[] {
  const taken = new Set(cards.map(placeName));
  const beside = cards.flatMap(({ card, foundation, cell }) =>
    SIDES.map(({ side, x, y }) => ({
      foundation,
      cell: { x: cell.x + x, y: cell.y + y },
      side,
      neighbour: card,
    })),
  );
  const gaps = new Map(beside.map((gap) => [placeName(gap), gap]));
  return [...gaps.values()].filter((gap) => !taken.has(placeName(gap)));
}

/** Where an empty place is, by a card that it touches: the arguments that `web-grid-beside` takes. */
export function whereIs(
  place: Place,
  cards: Lay[],
): { side: Gap["side"]; neighbour: string } | undefined {
  const gap = gapsAround(cards).find((other) => placeName(other) === placeName(place));
  return gap && { side: gap.side, neighbour: cardSymbol(gap.neighbour) };
}

export function adviseLay(lay: Lay, cards: Lay[]): string {
  const [card, where] = [cardSymbol(lay.card), whereIs(lay, cards)];
  return where
    ? t("web-hint-lay-beside", { card, ...where })
    : t("web-hint-lay-at", { card, cell: placeName(lay) });
}

interface Box {
  corner: Point;
  size: Point;
}

function centreOf({ x, y }: Point): Point {
  return { x: (x + y) * HALF.x, y: (x - y) * HALF.y };
}

function boxAround(places: Place[]): Box {
  const centres = places.map(({ cell }) => centreOf(cell));
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  const corner = { x: Math.min(...xs) - HALF.x, y: Math.min(...ys) - HALF.y };
  return {
    corner,
    size: { x: Math.max(...xs) + HALF.x - corner.x, y: Math.max(...ys) + HALF.y - corner.y },
  };
}

export interface Layout {
  /** The drawing spans from the origin to here. */
  size: Point;
  at(place: Place): Point;
}

/** Sets the foundations in rows of `columns`. */
function inRows(boxes: Box[], columns: number): Layout {
  const size = { x: 0, y: 0 };
  const pen = { x: 0, y: 0 };
  const shifts = boxes.map((box, i) => {
    if (i % columns === 0) Object.assign(pen, { x: 0, y: size.y });
    const shift = { x: pen.x - box.corner.x, y: pen.y - box.corner.y };
    pen.x += box.size.x;
    size.x = Math.max(size.x, pen.x);
    size.y = Math.max(size.y, pen.y + box.size.y);
    return shift;
  });
  return {
    size,
    at({ foundation, cell }) {
      const [centre, shift = pen] = [centreOf(cell), shifts[foundation]];
      return { x: centre.x + shift.x, y: centre.y + shift.y };
    },
  };
}

export function scaleToFit(size: Point, room: Point): number {
  return Math.min(room.x / size.x, room.y / size.y);
}

/** The arrangement of the foundations that draws their cards largest in `room`. */
export function layOut(places: Place[], room: Point): Layout {
  const count = Math.max(...places.map(({ foundation }) => foundation)) + 1;
  const boxes = Array.from({ length: count }, (_, n) =>
    boxAround(places.filter(({ foundation }) => foundation === n)),
  );
  return boxes
    .map((_, i) => inRows(boxes, i + 1))
    .reduce((a, b) => (scaleToFit(b.size, room) > scaleToFit(a.size, room) ? b : a));
}
