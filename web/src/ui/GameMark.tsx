/** A small tile for each game. */

import type { JSX } from "preact";
import type { GameId } from "../api/types.ts";
import { diamond, disc, star } from "./shapes.ts";

const tiles = (...places: [number, number][]): string =>
  places.map(([x, y]) => diamond(3.8, 4.8, { x: x * 4.5, y: y * 5.6 })).join("");

const MARKS: Record<GameId, string> = {
  combat: star(6, 12, 6.9),
  fantan: tiles([-1, 1], [0, 0], [1, -1], [-1, -1], [2, 0]),
  baseball: `${diamond(6.5, 6.5)}${disc(2.4, { x: 0, y: 10 })}${disc(2.4, { x: 10, y: 0 })}${disc(2.4, { x: 0, y: -10 })}${disc(2.4, { x: -10, y: 0 })}`,
  cornerstones: tiles([0, 0], [-1, -1], [1, -1], [-1, 1], [1, 1]),
  tomb: "M-9 10V7H-7V-2A7 7 0 0 1 7-2V7H9V10Z",
};

export function GameMark({ game }: { game: GameId }): JSX.Element {
  return (
    <svg class={`game-mark ${game}`} viewBox="-18 -18 36 36" aria-hidden="true">
      <path d={MARKS[game]} />
    </svg>
  );
}
