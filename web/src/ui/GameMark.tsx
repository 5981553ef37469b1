/** A small tile for each game. One from outside has its initial, on a glaze that its id chooses. */

import type { JSX } from "preact";
import type { GameId, OwnGame } from "../api/types.ts";
import { isOwn, uiOf } from "../games/index.ts";
import { bare } from "../words/bidi.ts";
import { diamond, disc, star } from "./shapes.ts";

const GLAZES = 5;

const tiles = (...places: [number, number][]): string =>
  places.map(([x, y]) => diamond(3.8, 4.8, { x: x * 4.5, y: y * 5.6 })).join("");

const MARKS: Record<OwnGame, string> = {
  combat: star(6, 12, 6.9),
  fantan: tiles([-1, 1], [0, 0], [1, -1], [-1, -1], [2, 0]),
  baseball: `${diamond(6.5, 6.5)}${disc(2.4, { x: 0, y: 10 })}${disc(2.4, { x: 10, y: 0 })}${disc(2.4, { x: 0, y: -10 })}${disc(2.4, { x: -10, y: 0 })}`,
  cornerstones: tiles([0, 0], [-1, -1], [1, -1], [-1, 1], [1, 1]),
  tomb: "M-9 10V7H-7V-2A7 7 0 0 1 7-2V7H9V10Z",
};

/** The class that gives a game its look. An outside id is none, for it could be any of ours. */
export function lookOf(game: GameId): string {
  if (isOwn(game)) return game;
  return `glaze-${[...game].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % GLAZES}`;
}

function Initial({ game }: { game: GameId }): JSX.Element {
  return (
    <text class="initial" y={7}>
      {[...bare(uiOf(game).name).toUpperCase()][0]}
    </text>
  );
}

export function GameMark({ game }: { game: GameId }): JSX.Element {
  return (
    <svg class={`game-mark ${lookOf(game)}`} viewBox="-18 -18 36 36" aria-hidden="true">
      {isOwn(game) ? <path d={MARKS[game]} /> : <Initial game={game} />}
    </svg>
  );
}

/** The picture at the head of a game's tile. */
export function GamePoster({ game }: { game: GameId }): JSX.Element {
  const { Poster } = uiOf(game);
  return (
    <div class="poster">
      {Poster ? (
        <Poster />
      ) : (
        <svg class="monogram" viewBox="-50 -27 100 54" aria-hidden="true">
          <path d={[-33, 33].map((x) => diamond(10, 12.6, { x, y: 0 })).join("")} />
          <path d={diamond(19, 24)} />
          <Initial game={game} />
        </svg>
      )}
    </div>
  );
}
