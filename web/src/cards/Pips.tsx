/** The suit marks, and their packing along a card's diagonals. */

import type { JSX } from "preact";
import { diamond, disc, ORIGIN, type Point, star, translate } from "../ui/shapes.ts";
import type { Suit } from "./decks.ts";

const STEM = "M0 0Q0 7-4 10H4Q0 7 0 0Z";
const LEAVES = [
  { x: 0, y: -5.3 },
  { x: -5.1, y: 2.2 },
  { x: 5.1, y: 2.2 },
];

/** Each is 20 units high. */
const MARKS: Record<Suit, string> = {
  C: LEAVES.map((centre) => disc(4.7, centre)).join("") + disc(2.5) + STEM,
  D: diamond(8.4, 10.6),
  H: "M0 10C-3 5.5-9.6 1.5-9.6-4A5 5 0 0 1 0-5.6 5 5 0 0 1 9.6-4C9.6 1.5 3 5.5 0 10Z",
  S: `M0-10.5C-3-6-9-2.5-9 2.3A4.6 4.6 0 0 0 0 3.5 4.6 4.6 0 0 0 9 2.3C9-2.5 3-6 0-10.5Z${STEM}`,
};
const WILD_MARK = star(5, 10.5, 4.6);

interface PipProps {
  suit: Suit | null;
  size: number;
  at?: Point;
}

export function Pip({ suit, size, at = ORIGIN }: PipProps): JSX.Element {
  const mark = suit ? MARKS[suit] : WILD_MARK;
  return <path class="ink" d={mark} transform={`${translate(at)} scale(${size / 20})`} />;
}

/** Rows of a quincunx lattice, from the top, for 1 to 12 pips. */
const PACKINGS = [
  "o",
  "o./.o",
  "o../.o./..o",
  ".o./o.o/.o.",
  "o.o/.o./o.o",
  "..o../.o.../o...o/...o./..o..",
  "..o../.o.../o.o.o/...o./..o..",
  "..o../.o.o./o...o/.o.o./..o..",
  "..o../.o.o./o.o.o/.o.o./..o..",
  "o.o../.o.o./o...o/.o.o./..o.o",
  "o.o../.o.o./o.o.o/.o.o./..o.o",
  "o.o.o/.o.o./o...o/.o.o./o.o.o",
].map((packing) => packing.split("/"));

/** By a packing's number of rows: a pip's size, and the step between columns. */
const SCALES: Record<number, [number, number]> = {
  1: [36, 0],
  2: [22, 20],
  3: [18, 14.5],
  5: [12, 9.8],
};

export function Pips({ suit, count }: { suit: Suit; count: number }): JSX.Element {
  const rows = PACKINGS[count - 1] ?? [];
  const [size, step] = SCALES[rows.length] ?? [0, 0];
  const offset = (i: number): number => (i - (rows.length - 1) / 2) * step;
  const places = rows.flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === "o" ? [{ x: offset(x), y: offset(y) * 1.15 }] : [])),
  );
  return (
    <g class="pips">
      {places.map((at) => (
        <Pip key={translate(at)} suit={suit} size={size} at={at} />
      ))}
    </g>
  );
}
