/** Which pegs can be picked, and where the picked one can be put. */

import type { Geometry } from "./geometry.ts";

interface Offers {
  movable: string[];
  targets: string[];
}

/** `moves` has the holes that each legal move names. */
export function toPlay(moves: string[][], reviving: boolean, picked: string | null): Offers {
  if (reviving) return { movable: [], targets: moves.flat() };
  return {
    movable: [...new Set(moves.flatMap((holes) => holes.slice(0, 1)))],
    targets: moves.flatMap(([from, to]) => (from === picked && to ? [to] : [])),
  };
}

/** Nobody knows yet what will be legal, so every hole is on offer: the nearest first, for the keyboard. */
export function toPlan(geometry: Geometry, own: string[], picked: string | null): Offers {
  if (!picked) return { movable: own, targets: [] };
  const from = geometry.at(picked);
  const distance = (hole: string): number => {
    const { x, y } = geometry.at(hole);
    return Math.hypot(x - from.x, y - from.y);
  };
  const free = geometry.holes.filter((hole) => !own.includes(hole));
  return { movable: own, targets: free.sort((a, b) => distance(a) - distance(b)) };
}
