/** Where the holes and homes of the Combat board lie in a drawing. */

import type { Schemas } from "../../api/types.ts";
import type { Point } from "../../ui/shapes.ts";

export type BoardKind = Schemas["CombatView"]["board"];

/** The distance between neighbouring holes. */
export const STEP = 40;

type Axial = [q: number, r: number];

/** Turns a place clockwise about the centre, from home 0 to `home`. */
function turned([q, r]: Axial, home: number): Axial {
  return home === 0 ? [q, r] : turned([-r, q + r], home - 1);
}

function nameOf([q, r]: Axial): string {
  return `${String.fromCharCode(105 + q)}${r + 9}`;
}

function axialOf(hole: string): Axial {
  return [hole.charCodeAt(0) - 105, Number(hole.slice(1)) - 9];
}

const RANGE = Array.from({ length: 17 }, (_, i) => i - 8);
const HEXAGON = RANGE.flatMap((r) => RANGE.map((q): Axial => [q, r])).filter(
  ([q, r]) => Math.abs(q + r) <= 8,
);

function isInStar([q, r]: Axial): boolean {
  return Math.max(q, r, -q - r) <= 4 || Math.min(q, r, -q - r) >= -4;
}

const rhombus = (near: number, far: number): Axial[] => [
  [near, -near],
  [far, -near],
  [far, -far],
  [near, -far],
];

/** Each board's holes, then the holes and the outline of its home 0, and that home's bearing. */
const BOARDS: Record<BoardKind, { holes: Axial[]; home: Axial[]; rim: Axial[]; bearing: number }> =
  {
    diamond: {
      holes: HEXAGON,
      home: HEXAGON.filter(([q, r]) => q >= 5 && r <= -5),
      rim: rhombus(4.5, 9),
      bearing: -60,
    },
    classic: {
      holes: HEXAGON.filter(isInStar),
      home: HEXAGON.filter(isInStar).filter(([q]) => q >= 5),
      rim: [
        [4.5, 0],
        [9, -4.5],
        [4.5, -4.5],
      ],
      bearing: -30,
    },
  };

export const HOMES = [0, 1, 2, 3, 4, 5];

export function opposite(home: number): number {
  return (home + 3) % 6;
}

export interface Geometry {
  holes: string[];
  /** The bearing, in degrees from straight up, of one of the lines of play. */
  grain: number;
  /** The board's outer edge. */
  edge: Point[];
  at(hole: string): Point;
  holesOf(home: number): string[];
  rimOf(home: number): Point[];
  /** Each line's letter or number, at one end of it. */
  labels: { text: string; at: Point }[];
  /** A home's four corners, on the diamond board. */
  cornersOf(home: number): string[];
}

/** The board, turned so that `nearest` is the home at the bottom. */
export function geometryOf(kind: BoardKind, nearest: number): Geometry {
  const board = BOARDS[kind];
  const degrees = 90 - board.bearing - 60 * nearest;
  const angle = (degrees * Math.PI) / 180;
  const place = ([q, r]: Axial): Point => {
    const [x, y] = [(q + r / 2) * STEP, (r * STEP * Math.sqrt(3)) / 2];
    return {
      x: x * Math.cos(angle) - y * Math.sin(angle),
      y: x * Math.sin(angle) + y * Math.cos(angle),
    };
  };
  const inHome = (places: Axial[], home: number): Axial[] => places.map((at) => turned(at, home));
  const edge: Axial[] = kind === "diamond" ? [[9, -9]] : board.rim.slice(1).reverse();
  // The labels stand on the frame, which is nearer to the holes of the star.
  const beyond = kind === "diamond" ? 1.3 : 0.8;
  const labels = RANGE.flatMap((n) => {
    const last = Math.max(...board.holes.flatMap(([q, r]) => (q === n ? r : [])));
    const first = Math.min(...board.holes.flatMap(([q, r]) => (r === n ? q : [])));
    return [
      { text: nameOf([n, 0]).charAt(0), at: place([n, last + beyond]) },
      { text: nameOf([0, n]).slice(1), at: place([first - beyond, n]) },
    ];
  });
  return {
    labels,
    grain: degrees + 90,
    holes: board.holes.map(nameOf),
    edge: HOMES.flatMap((home) => inHome(edge, home)).map(place),
    at: (hole) => place(axialOf(hole)),
    holesOf: (home) => inHome(board.home, home).map(nameOf),
    rimOf: (home) => inHome(board.rim, home).map(place),
    cornersOf: (home) => (kind === "diamond" ? inHome(rhombus(5, 8), home).map(nameOf) : []),
  };
}

/** The one of `holes` nearest to a point, if any is within `reach` steps. */
export function holeNear(
  geometry: Geometry,
  holes: string[],
  point: Point,
  reach: number,
): string | undefined {
  const distance = (hole: string): number => {
    const { x, y } = geometry.at(hole);
    return Math.hypot(x - point.x, y - point.y) / STEP;
  };
  return holes
    .filter((hole) => distance(hole) <= reach)
    .sort((a, b) => distance(a) - distance(b))[0];
}
