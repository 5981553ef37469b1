/** A few tiled cards as a picture, for posters and the rules pages. */

import type { JSX } from "preact";
import { type Point, translate } from "../ui/shapes.ts";
import { CardBack, CardFace, HALF, TILED } from "./Card.tsx";
import type { Deck } from "./decks.ts";

/** Reads rows of cards in which each column is half a card wide: `.` is a gap and `#` a back. */
function tilesOf(rows: string[]): { card: string; at: Point }[] {
  return rows.flatMap((row, y) => {
    const cells = row.trim().split(/ +/);
    const at = (x: number): Point => ({ x: x * HALF.x, y: y * HALF.y });
    return cells.flatMap((card, x) => (card === "." ? [] : [{ card, at: at(x) }]));
  });
}

interface SpreadProps {
  rows: string[];
  deck?: Deck;
  /** What it shows. Without a label it is only an ornament. */
  label?: string;
}

export function Spread({ rows, deck = "standard", label }: SpreadProps): JSX.Element {
  const tiles = tilesOf(rows);
  const width = Math.max(...tiles.map(({ at }) => at.x)) + 2 * HALF.x;
  return (
    <svg
      class="spread"
      viewBox={`${-HALF.x} ${-HALF.y} ${width} ${(rows.length + 1) * HALF.y}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {tiles.map(({ card, at }) => (
        <g key={translate(at)} transform={`${translate(at)} ${TILED}`}>
          {card === "#" ? <CardBack /> : <CardFace card={card} deck={deck} />}
        </g>
      ))}
    </svg>
  );
}
