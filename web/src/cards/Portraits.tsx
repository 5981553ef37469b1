/** The pictures of the courts and the wild cards, each for a panel of 54 by 62 units. */

import type { JSX } from "preact";
import { around, diamond, disc, octagram, translate } from "../ui/shapes.ts";
import type { Court, Suit } from "./decks.ts";
import { Pip } from "./Pips.tsx";

/** A picture is layers of flat colour, from the back. Each names its class in cards.css. */
type Layers = [paint: string, path: string][];

const dots = (radius: number, ...centres: [number, number][]): string =>
  centres.map(([x, y]) => disc(radius, { x, y })).join("");

const ROBE = "M-23 31Q-22 17-8 14H8Q22 17 23 31Z";
const HEAD = "M-9-9H9V2C9 9 4 13 0 13S-9 9-9 2Z";
const EYES = dots(1.2, [-4, -1], [4, -1]);
const SMILE = "M-3 6Q0 8.5 3 6";

const COURTS: Record<Court, Layers> = {
  K: [
    ["gold", ROBE],
    ["paper", "M-17 17-9 13 0 24 9 13 17 17 7 31H-7Z"],
    ["silver", "M-10-9Q-16 2-13 11H13Q16 2 10-9Z"],
    ["skin", HEAD],
    ["silver", "M-9 2Q-4 6 0 3 4 6 9 2Q11 15 0 25-11 15-9 2Z"],
    ["dark", EYES],
    ["line", "M-2.5 8H2.5M-6.5-4H-2M2-4H6.5"],
    ["gold", "M-11-8-16-25-7-17 0-28 7-17 16-25 11-8Z"],
    ["ink", diamond(2.5, 3.5, { x: 0, y: -14 })],
  ],
  Q: [
    ["gold", "M0-15C-17-15-11 6-19 19H19C11 6 17-15 0-15Z"],
    ["teal", ROBE],
    ["skin", "M-4 9V14H-9L0 26 9 14H4V9ZM0-9Q3-4 8.5-3C9 8 4 12 0 12S-9 8-8.5-3Q-3-4 0-9Z"],
    ["dark", dots(1.2, [-4, 1], [4, 1])],
    ["rose", diamond(2.8, 1.5, { x: 0, y: 7 })],
    ["paper", `M-10-11-13-20-5-17 0-24 5-17 13-20 10-11Q0-15-10-11Z`],
    ["paper", dots(2, [-14, -22], [0, -26], [14, -22])],
    ["ink", diamond(2, 3, { x: 0, y: 18 })],
  ],
  J: [
    ["paper", ROBE],
    ["teal", "M0 14H8Q22 17 23 31H0Z"],
    ["auburn", "M-10-10Q-15 0-13 8H13Q15 0 10-10Z"],
    ["gold", "M-12 12H12L7 21 0 16-7 21Z"],
    ["skin", HEAD],
    ["dark", EYES],
    ["line", SMILE],
    ["paper", "M4-14Q7-28 23-27 19-15 4-14Z"],
    ["teal", "M-11-7C-23-13-10-22 2-20S15-12 11-7Z"],
    ["gold", "M-11-10H11V-6H-11Z"],
  ],
};

const JOKER: Layers = [
  ["gold", "M-9 10-22 20-10 20-11 29 0 22 11 29 10 20 22 20 9 10Z"],
  ["skin", HEAD],
  ["dark", EYES],
  ["line", "M-5 4Q0 11 5 4"],
  ["teal", "M-10-6Q-12-16-21-9-19-25-2-14L2-14Q19-25 21-9 12-16 10-6Z"],
  ["rose", "M-6-6Q-7-18 0-25 7-18 6-6Z"],
  ["gold", dots(2.5, [-21, -7], [0, -26], [21, -7])],
];

const CROWN = "M-9 4-12-8-5-3 0-11 5-3 12-8 9 4Z";

function Picture({ layers }: { layers: Layers }): JSX.Element {
  return (
    <>
      {layers.map(([paint, path]) => (
        <path key={path} class={paint} d={path} />
      ))}
    </>
  );
}

export function CourtPortrait({ court }: { court: Court }): JSX.Element {
  return <Picture layers={COURTS[court]} />;
}

export function JokerPortrait(): JSX.Element {
  return <Picture layers={JOKER} />;
}

/** A crown in a bower of leaves. */
export function BowerPortrait(): JSX.Element {
  const angles = [30, 55, 80, 105, 130, 155].flatMap((angle) => [angle, -angle]);
  return (
    <>
      {angles.map((angle) => {
        const at = around({ x: 0, y: 1 }, 19, angle);
        const turn = angle - Math.sign(angle) * 60;
        const transform = `${translate(at)} rotate(${turn})`;
        return <path key={angle} class="teal" d="M0-7Q6 0 0 6-6 0 0-7Z" transform={transform} />;
      })}
      <path class="gold" d={CROWN} transform="translate(0 3)" />
      <path class="paper" d={octagram(5, { x: 0, y: -22 })} />
    </>
  );
}

export function RoyalAcePortrait({ suit }: { suit: Suit }): JSX.Element {
  const centre = { x: 0, y: 6 };
  return (
    <>
      <path class="gold" d={octagram(23, centre)} />
      <path class="paper" d={octagram(19, centre)} />
      <Pip suit={suit} size={20} at={centre} />
      <path class="gold" d={CROWN} transform="translate(0 -20) scale(.8)" />
    </>
  );
}
