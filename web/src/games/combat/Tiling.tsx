/** The empty board: a star-and-hexagon tessellation, with a hole in the heart of every star. */

import type { JSX } from "preact";
import { emblemOf } from "../../ui/SeatMark.tsx";
import { disc, octagram, polygon, star, translate } from "../../ui/shapes.ts";
import { type Geometry, HOMES, opposite, STEP } from "./geometry.ts";

const FRAME = 21;

/** The view box that just holds the board. */
export function boxOf({ edge }: Geometry): string {
  const x = Math.round(Math.max(...edge.map((corner) => corner.x))) + FRAME;
  const y = Math.round(Math.max(...edge.map((corner) => corner.y))) + FRAME;
  return `${-x} ${-y} ${2 * x} ${2 * y}`;
}

/** Neighbouring stars meet tip to tip, so the pattern's lines are the lines of play. */
function Stars({ geometry, holes }: { geometry: Geometry; holes: string[] }): JSX.Element {
  const centres = holes.map(geometry.at);
  const stars = centres.map((at) => star(6, STEP / 2, STEP / Math.sqrt(12), at, geometry.grain));
  return (
    <>
      <path class="stars" d={stars.join("")} />
      <path class="holes" d={centres.map((at) => disc(4.5, at)).join("")} />
    </>
  );
}

interface TilingProps {
  geometry: Geometry;
  /** Each seat's home. The opposite one is glazed in that seat's colour, as its goal. */
  homes: number[];
}

export function Tiling({ geometry, homes }: TilingProps): JSX.Element {
  const housed = new Set(HOMES.flatMap(geometry.holesOf));
  return (
    <g class="tiling">
      <path class="frame" d={polygon(geometry.edge)} />
      <path class="ground" d={polygon(geometry.edge)} />
      <Stars geometry={geometry} holes={geometry.holes.filter((hole) => !housed.has(hole))} />
      {HOMES.map((home) => {
        const seat = homes.indexOf(opposite(home));
        const spots = seat < 0 ? [] : geometry.cornersOf(home);
        return (
          <g key={home} class={seat < 0 ? "home" : `home goal seat-${seat}`}>
            <path class="ground" d={polygon(geometry.rimOf(home))} />
            <Stars geometry={geometry} holes={geometry.holesOf(home)} />
            {spots.map((hole) => (
              <g key={hole} class="super-spot" transform={translate(geometry.at(hole))}>
                <path d={octagram(22)} />
                <path d={emblemOf(seat)} transform="scale(.8)" />
              </g>
            ))}
          </g>
        );
      })}
    </g>
  );
}
