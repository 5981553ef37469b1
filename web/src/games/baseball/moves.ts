/** Reading Baseball's moves, to sort those on offer by the card that they spend. */

export interface ReadMove {
  move: string;
  verb: string;
  base: string | undefined;
  cards: string[];
  /** The rank that a wild card names. */
  named: number | undefined;
}

export function readMove(move: string): ReadMove {
  const named = move.match(/=(\d+)/)?.[1];
  return {
    move,
    verb: move.split(" ")[0] ?? "",
    base: move.match(/home|first|second|third/)?.[0],
    cards: move.match(/\b(\w{1,2}[CDHS]|X\d)\b/g) ?? [],
    named: named === undefined ? undefined : Number(named),
  };
}
