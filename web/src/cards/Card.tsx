/** A Diamantina card: a diamond with an index at each of its four points. */

import type { JSX } from "preact";
import { classes } from "../ui/classes.ts";
import { diamond, octagram, type Point } from "../ui/shapes.ts";
import { cardName, type Deck, ELEMENTS, type Face, faceOf } from "./decks.ts";
import { Pip, Pips } from "./Pips.tsx";
import { BowerPortrait, CourtPortrait, JokerPortrait, RoyalAcePortrait } from "./Portraits.tsx";
import { PlainSign, SignPortrait } from "./Signs.tsx";

/** Half a card's width and height, which is also the step from one tile to the next. */
export const HALF: Point = { x: 62, y: 78 };
export const CARD_BOX = `${-HALF.x} ${-HALF.y} ${2 * HALF.x} ${2 * HALF.y}`;

/** Cards that tile are drawn at this scale, so that a joint keeps their indices apart. */
export const TILED = "scale(.93)";

export const OUTLINE: string = diamond(HALF.x - 1, HALF.y - 1.2);

/** Where each point has its rank's baseline and its suit. All stand upright, as on a screen. */
const INDICES: [Point, Point][] = [
  [
    { x: 0, y: -46 },
    { x: 0, y: -38 },
  ],
  [
    { x: -39, y: 1 },
    { x: -38, y: 10 },
  ],
  [
    { x: 39, y: 1 },
    { x: 38, y: 10 },
  ],
  [
    { x: 0, y: 49 },
    { x: 0, y: 58 },
  ],
];

function Centre({ face }: { face: Face }): JSX.Element {
  switch (face.kind) {
    case "number":
      return <Pips suit={face.suit} count={face.pips} />;
    case "court":
      return <CourtPortrait court={face.court} />;
    case "sign":
      return <SignPortrait sign={face.sign} suit={face.suit} />;
    case "royal":
      return <RoyalAcePortrait suit={face.suit} />;
    case "joker":
      return <JokerPortrait />;
    case "bower":
      return <BowerPortrait />;
  }
}

function colours(face: Face): string {
  if (face.suit === null) return classes("wild", face.second && "second");
  const colour = face.suit === "D" || face.suit === "H" ? "red" : "black";
  return face.kind === "sign" ? `${colour} ${ELEMENTS[face.suit]}` : colour;
}

export interface FaceProps {
  card: string;
  deck: Deck;
  /** One large index in place of the whole design, for a card too small to read otherwise. */
  plain?: boolean;
}

/** A card's face, centred on the origin of a drawing. */
export function CardFace({ card, deck, plain }: FaceProps): JSX.Element {
  const face = faceOf(card, deck);
  const wide = face.index.length > 1 || face.index === "W";
  return (
    <g class={`card ${face.kind} ${colours(face)}`} data-card={card}>
      <path class="stock" d={OUTLINE} />
      {plain && face.kind === "sign" ? (
        <PlainSign {...face} />
      ) : plain ? (
        <>
          {face.kind !== "number" && <path class="band" d={diamond(53, 67)} />}
          <text class={classes("large index", wide && "wide")} y={5}>
            {face.index}
          </text>
          <Pip suit={face.suit} size={35} at={{ x: 0, y: 31 }} />
        </>
      ) : (
        <>
          <path class="panel" d="M-27-31H27V31H-27Z" />
          <Centre face={face} />
          {INDICES.map(([rank, suit]) => (
            <g key={`${rank.x},${rank.y}`}>
              <text class={classes("index", wide && "wide")} x={rank.x} y={rank.y}>
                {face.index}
              </text>
              <Pip suit={face.suit} size={12} at={suit} />
            </g>
          ))}
        </>
      )}
    </g>
  );
}

const BACK_TILES = [-1, 0, 1]
  .flatMap((i) => [-1, 0, 1].map((j) => ({ x: (i - j) * 16, y: (i + j) * 20.3 })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

export function CardBack(): JSX.Element {
  return (
    <g class="card back">
      <path class="stock" d={OUTLINE} />
      <path class="ground" d={diamond(54, 68.5)} />
      <path class="lattice" d={BACK_TILES.map((at) => diamond(13, 16.5, at)).join("")} />
      <path class="teal" d={BACK_TILES.map((at) => diamond(5, 6.4, at)).join("")} />
      <path class="gold" d={octagram(12)} />
    </g>
  );
}

/** A card as a picture of its own. */
export function Card(props: FaceProps): JSX.Element {
  return (
    <svg
      class="lone-card"
      viewBox={CARD_BOX}
      role="img"
      aria-label={cardName(props.card, props.deck)}
    >
      <CardFace {...props} />
    </svg>
  );
}
