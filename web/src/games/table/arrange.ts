/** Setting blocks out in reading order, in the rows or the columns that let them be largest. */

import type { Point } from "../../ui/shapes.ts";
import type { Block, Place } from "./blocks.ts";

const GAP = 20;
/** How many lengths of a row, and of a column, are tried. */
const TRIES = 16;

export interface Scene {
  blocks: Block[];
  places: Place[];
  /** It begins at the origin. */
  size: Point;
}

interface Flow {
  corners: Point[];
  size: Point;
}

/** Boxes in centred rows, none longer than `limit` unless one box is. */
function inRows(sizes: Point[], limit: number): Flow {
  const rows: Point[][] = [];
  const lengthOf = (row: Point[]): number => row.reduce((sum, { x }) => sum + x + GAP, -GAP);
  for (const size of sizes) {
    const row = rows.at(-1);
    if (row && lengthOf([...row, size]) <= limit) row.push(size);
    else rows.push([size]);
  }
  const width = Math.max(...rows.map(lengthOf));
  const corners: Point[] = [];
  let top = 0;
  for (const row of rows) {
    const height = Math.max(...row.map(({ y }) => y));
    let left = (width - lengthOf(row)) / 2;
    for (const { x, y } of row) {
      corners.push({ x: left, y: top + (height - y) / 2 });
      left += x + GAP;
    }
    top += height + GAP;
  }
  return { corners, size: { x: width, y: top - GAP } };
}

function flowsOf(sizes: Point[]): Flow[] {
  const least = Math.max(...sizes.map(({ x }) => x));
  const most = sizes.reduce((sum, { x }) => sum + x + GAP, 0);
  return Array.from({ length: TRIES + 1 }, (_, i) =>
    inRows(sizes, least * (most / least) ** (i / TRIES)),
  );
}

const flipped = ({ x, y }: Point): Point => ({ x: y, y: x });

function movedTo(corner: Point, block: Block): Block {
  const move = ({ x, y }: Point): Point => ({
    x: x + corner.x - block.corner.x,
    y: y + corner.y - block.corner.y,
  });
  return {
    ...block,
    corner,
    places: block.places.map((place) => ({ ...place, at: move(place.at) })),
    lines: block.lines?.map(([one, other]) => [move(one), move(other)]),
  };
}

export function scaleToFit(size: Point, room: Point): number {
  return Math.min(room.x / size.x, room.y / size.y);
}

export function arrange(given: Block[], room: Point): Scene {
  if (given.length === 0) return { blocks: [], places: [], size: room };
  const sizes = given.map(({ size }) => size);
  const inColumns = flowsOf(sizes.map(flipped)).map(({ corners, size }) => ({
    corners: corners.map(flipped),
    size: flipped(size),
  }));
  const { corners, size } = [...flowsOf(sizes), ...inColumns].reduce((best, flow) =>
    scaleToFit(flow.size, room) > scaleToFit(best.size, room) ? flow : best,
  );
  const blocks = given.map((block, i) => movedTo(corners[i] ?? block.corner, block));
  return { blocks, places: blocks.flatMap(({ places }) => places), size };
}
