/** The way that a peg has come. A hop is an arc, so that it shows beside the pegs that it cleared. */

import type { JSX } from "preact";
import { disc, type Point, star, translate } from "../../ui/shapes.ts";
import { Arrow } from "../Arrow.tsx";
import { type Geometry, STEP } from "./geometry.ts";
import { Peg } from "./Peg.tsx";

function leg(from: Point, to: Point): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const radius = length < STEP * 1.5 ? 0 : 12 + length ** 2 / 190;
  return `M${from.x} ${from.y}A${radius} ${radius} 0 0 ${to.x >= from.x ? 1 : 0} ${to.x} ${to.y}`;
}

export function Trail({ geometry, route }: { geometry: Geometry; route: string[] }): JSX.Element {
  const stops = route.map(geometry.at);
  return (
    <g class="trail">
      <path
        class="route"
        d={stops
          .slice(1)
          .map((stop, i) => leg(stops[i] ?? stop, stop))
          .join("")}
      />
      {stops.map(({ x, y }, i) => (
        <circle key={route[i]} cx={x} cy={y} r={i === stops.length - 1 ? 21 : i === 0 ? 11 : 6} />
      ))}
    </g>
  );
}

/** The viewer's planned moves, each numbered where it would end. */
export function Planned({
  geometry,
  moves,
}: {
  geometry: Geometry;
  moves: string[][];
}): JSX.Element {
  return (
    <g class="plan">
      {moves.map((holes, i) => {
        const [from, to = from] = holes.map(geometry.at);
        if (!from || !to) return null;
        return (
          <g key={i}>
            <path d={leg(from, to)} />
            <g transform={translate(to)}>
              <circle r={20} />
              <text x={19} y={-12} class="hole-tag">
                {i + 1}
              </text>
            </g>
          </g>
        );
      })}
    </g>
  );
}

/** A burst round the hole of a capture, with the fallen super struck out beside it. */
export function Capture({ at, victim }: { at: Point; victim: number }): JSX.Element {
  return (
    <g class="captured" transform={translate(at)}>
      <path class="burst landing" d={star(12, 35, 24)} />
      <g transform="translate(27 27) scale(.8)">
        <Peg seat={victim} isSuper />
        <path class="cross" d="M-15-15 15 15M15-15-15 15" />
      </g>
    </g>
  );
}

/** The move that should have been made, or with `wrong` the one that was. A revival has one hole. */
export function Judged({ stops, wrong }: { stops: Point[]; wrong?: boolean }): JSX.Element | null {
  const [from, to = from] = stops;
  if (!from || !to) return null;
  return (
    <>
      {!wrong && <path class="better-mark" d={disc(22, from)} />}
      <Arrow from={from} to={to} wrong={wrong} />
    </>
  );
}
