/** The pegs: a common is a disc and a super a gilded star, each with its seat's emblem. */

import type { JSX } from "preact";
import type { Schemas } from "../../api/types.ts";
import { emblemOf } from "../../ui/SeatMark.tsx";
import { disc, octagram } from "../../ui/shapes.ts";

export interface PlacedPeg {
  hole: string;
  seat: number;
  isSuper: boolean;
}

export function pegsOf(view: Schemas["CombatView"]): PlacedPeg[] {
  return view.seats.flatMap(({ supers, commons }, seat) => [
    ...commons.map((hole) => ({ hole, seat, isSuper: false })),
    ...supers.map((hole) => ({ hole, seat, isSuper: true })),
  ]);
}

const COMMON = disc(15);
const SUPER = octagram(19);

export function Peg({ seat, isSuper }: Omit<PlacedPeg, "hole">): JSX.Element {
  const body = isSuper ? SUPER : COMMON;
  return (
    <g class={`peg seat-${seat} ${isSuper ? "super" : "common"}`}>
      <path class="shade" d={body} transform="translate(0 2.5)" />
      <path class="body" d={body} />
      <path class="emblem" d={emblemOf(seat)} transform="scale(.75)" />
    </g>
  );
}
