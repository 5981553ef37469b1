/** The way that a peg has come. A hop is an arc, so that it shows beside the pegs that it cleared. */

import type { JSX } from "preact";
import type { Point } from "../../ui/shapes.ts";
import { type Geometry, STEP } from "./geometry.ts";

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
