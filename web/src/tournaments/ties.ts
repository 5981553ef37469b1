/** A knockout's bracket, worked out from its pairings and standings. */

import type { Pairing, StandingsRow } from "../api/types.ts";
import type { LiveTournament } from "./follow.ts";

export interface Side {
  row: StandingsRow;
  /** Their points in this tie; absent until one of its matches has been scored. */
  points?: number;
}

export interface Tie {
  /** Its place in its round, from 0. */
  number: number;
  /** A side is absent if it is not yet known, or in the first round if the other has a bye. */
  sides: [Side | undefined, Side | undefined];
  winner?: StandingsRow;
}

function sideOf(row: StandingsRow, games: Pairing[]): Side {
  const scores = games.flatMap(({ players, points, match }) =>
    match ? (points?.[players.indexOf(row.player.id)] ?? []) : [],
  );
  return { row, points: scores.length > 0 ? scores.reduce((a, b) => a + b) : undefined };
}

/** A place says only how far one has come, so the two of a tie share theirs until it is decided. */
function winnerOf(a?: StandingsRow, b?: StandingsRow): StandingsRow | undefined {
  if (!a || !b || a.rank === b.rank) return undefined;
  return a.rank < b.rank ? a : b;
}

/** Each round's ties, the final last. */
export function tiesOf({ rounds, pairings, rows }: LiveTournament): Tie[][] {
  const games = new Map<string, Pairing[]>();
  for (const pairing of pairings) {
    const key = `${pairing.round}.${pairing.tie}`;
    games.set(key, [...(games.get(key) ?? []), pairing]);
  }
  const bracket: Tie[][] = [];
  for (let round = 1; rounds && round <= rounds; round++) {
    const before = bracket.at(-1);
    const tieAt = (number: number): Tie => {
      const own = games.get(`${round}.${number}`) ?? [];
      const [a, b] = before
        ? [before[2 * number]?.winner, before[2 * number + 1]?.winner]
        : (own[0]?.players ?? [])
            .flatMap((id) => rows.get(id) ?? [])
            .sort((x, y) => x.seed - y.seed);
      const winner = !before && !b ? a : winnerOf(a, b);
      return { number, sides: [a && sideOf(a, own), b && sideOf(b, own)], winner };
    };
    bracket.push(Array.from({ length: 2 ** (rounds - round) }, (_, number) => tieAt(number)));
  }
  return bracket;
}
