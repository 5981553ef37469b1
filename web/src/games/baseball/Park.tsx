/** The ball park, its base cards and its runners, as the table and the first page draw them. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Badge } from "../../cards/Badge.tsx";
import { CardFace } from "../../cards/Card.tsx";
import type { Deck } from "../../cards/decks.ts";
import { emblemOf } from "../../ui/SeatMark.tsx";
import { diamond, disc, ORIGIN, type Point, translate } from "../../ui/shapes.ts";
import { travel } from "../motion.ts";

/** Home, first, second and third. */
export const BASES: Point[] = [
  { x: 0, y: 150 },
  { x: 170, y: 0 },
  { x: 0, y: -150 },
  { x: -170, y: 0 },
];

const STRIPES = [-2, -1, 0, 1, 2].flatMap((i) =>
  [-2, -1, 0, 1, 2].flatMap((j) =>
    (i + j) % 2 ? [] : diamond(25, 22, { x: (i - j) * 25, y: (i + j) * 22 }),
  ),
);

export function Grounds(): JSX.Element {
  return (
    <g class="grounds">
      <path class="grass" d="M0 222-300-43A330 330 0 0 1 300-43Z" />
      <path class="dirt" d="M0 192-228-9A238 238 0 0 1 228-9Z" />
      <path class="dirt" d={disc(62, BASES[0])} />
      <path class="infield" d={diamond(125, 110)} />
      <path class="mown" d={STRIPES.join("")} />
      <path class="dirt" d={disc(30)} />
      <path class="chalk" d={`${diamond(170, 150)}M170 0 270-88M-170 0-270-88`} />
    </g>
  );
}

export function BaseCard({
  index,
  card,
  worth,
  deck,
}: {
  index: number;
  card: string;
  worth: number;
  deck: Deck;
}): JSX.Element {
  return (
    <g transform={translate(BASES[index] ?? ORIGIN)}>
      <g key={card} class="landing">
        <g transform="scale(.86)">
          <CardFace card={card} deck={deck} />
        </g>
      </g>
      <Badge at={{ x: 40, y: 41 }} scale={1.4} text={worth} />
    </g>
  );
}

function runnerAt(index: number): Point {
  const { x, y } = BASES[index] ?? ORIGIN;
  return { x: x - 46, y: y - 46 };
}

interface RunnerProps {
  index: number;
  side: number;
  margin: number;
  /** How many bases it has just run. */
  ran?: number;
}

export function Runner({ index, side, margin, ran = 0 }: RunnerProps): JSX.Element {
  const ref = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const way = Array.from({ length: ran + 1 }, (_, i) => runnerAt(index - ran + i));
    if (ref.current && ran > 0) travel(ref.current, way);
  }, [ran]);
  return (
    <g transform={translate(runnerAt(index))}>
      <g ref={ref} class={`runner seat-${side}`}>
        <circle r={25} />
        <path d={emblemOf(side)} transform="translate(0 -10) scale(.8)" />
        <text y={16}>+{margin}</text>
      </g>
    </g>
  );
}

export function Poster(): JSX.Element {
  return (
    <svg class="field-plan" viewBox="-270 -225 540 450" aria-hidden="true">
      <Grounds />
      {["5S", "8H", "JC", "3D"].map((card, index) => (
        <BaseCard
          key={card}
          index={index}
          card={card}
          worth={[5, 8, 11, 3][index] ?? 0}
          deck="standard"
        />
      ))}
      <Runner index={1} side={0} margin={1} />
    </svg>
  );
}
