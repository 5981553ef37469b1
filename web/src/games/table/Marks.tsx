/** A move that is not on the table, drawn over it: a better one, a wrong one, or one on its way. */

import type { JSX } from "preact";
import { CardFace } from "../../cards/Card.tsx";
import { type Point, translate } from "../../ui/shapes.ts";
import { Arrow } from "../Arrow.tsx";
import type { Place } from "./blocks.ts";
import { outlineOf } from "./Rim.tsx";
import { areasOf, type Table, touchesOf } from "./vocabulary.ts";

interface MarksProps {
  table: Table;
  places: Place[];
  move: string;
  as: "better" | "wrong" | "pending";
  plain: boolean;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function Marks({ table, places, move, as, plain }: MarksProps): JSX.Element {
  const touches = touchesOf(table, move);
  const path = touches.flatMap((key) => places.find((place) => place.key === key) ?? []);
  const [first = "", end] = [touches[0], path.at(-1)];
  const isLaid =
    end?.kind === "pile" && areasOf(table, "hand").some(({ cards }) => cards.includes(first));
  const hops = path.flatMap((from, i) => {
    const to = path[i + 1];
    return to && !isLaid && as !== "pending" ? [[from.at, to.at] as const] : [];
  });
  return (
    <g class={`marks ${as}`} data-better={as === "better" ? end?.key : undefined}>
      {isLaid && as !== "wrong" && (
        <g class="ghost" transform={translate(end.at)}>
          <CardFace card={first} deck={table.deck} plain={plain} />
        </g>
      )}
      {as === "better" &&
        (hops.length > 0 ? path.slice(0, 1) : path).map((place, i) => (
          <path key={i} class="better-mark" d={outlineOf(place)} transform={translate(place.at)} />
        ))}
      {hops.map(([from, to], i) => (
        <Arrow
          key={i}
          from={between(from, to, 0.15)}
          to={between(from, to, 0.95)}
          wrong={as === "wrong"}
        />
      ))}
      {as === "wrong" && end && hops.length === 0 && <Arrow from={end.at} to={end.at} wrong />}
    </g>
  );
}
