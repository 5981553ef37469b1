/** The pictures of what lies in a place, each centred on the origin. */

import type { JSX, Ref } from "preact";
import { CardBack, CardFace, HALF, OUTLINE } from "../../cards/Card.tsx";
import type { Deck } from "../../cards/decks.ts";
import { classes } from "../../ui/classes.ts";
import { emblemOf } from "../../ui/SeatMark.tsx";
import { disc, type Point, translate } from "../../ui/shapes.ts";
import { LINE, NAME, PITCH, type Place } from "./blocks.ts";
import { nameOf, type Piece, type Pile, sizeOf } from "./vocabulary.ts";

/** The most characters of a key that an empty place shows. */
const KEY = 3;

const PIECE = disc(PITCH * 0.35);
const HOLE = disc(PITCH * 0.22);

export function clipped(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

interface PinProps {
  at: Point;
  text: string;
  class?: string;
}

/** A badge that grows with its text. */
function Pin({ at, text, class: kind }: PinProps): JSX.Element {
  const width = Math.max(26, 10 * [...text].length + 8);
  return (
    <g class={classes("pin", kind)} transform={translate(at)}>
      <rect x={-width / 2} y={-13} width={width} height={26} rx={13} />
      <text y={5.5}>{text}</text>
    </g>
  );
}

function Emblem({ seat, at, scale }: { seat: number; at: Point; scale: number }): JSX.Element {
  return (
    <g class={`owner seat-${seat}`} transform={`${translate(at)} scale(${scale})`}>
      <circle r={16} />
      <path d={emblemOf(seat)} />
    </g>
  );
}

function Token({ piece: { seat, mark } }: { piece: Piece }): JSX.Element {
  const isOwned = typeof seat === "number";
  return (
    <g class={classes("piece", isOwned && `seat-${seat}`)}>
      <path class="shade" d={PIECE} transform="translate(0 3)" />
      <path class="body" d={PIECE} />
      {mark && <text y={9}>{mark}</text>}
      {isOwned && mark && <Emblem seat={seat} at={{ x: 17, y: -17 }} scale={0.6} />}
      {isOwned && !mark && <path class="emblem" d={emblemOf(seat)} transform="scale(1.1)" />}
    </g>
  );
}

/** What is there when nothing lies on it. */
export function Bed({ place, line }: { place: Place; line: number }): JSX.Element | null {
  if (place.kind === "card") return null;
  const key = [...place.key].length <= KEY ? place.key : "";
  if (place.kind === "point") {
    return (
      <g transform={translate(place.at)}>
        <path class="hole" d={HOLE} />
        <text class="point-key" y={5}>
          {key}
        </text>
      </g>
    );
  }
  const { pile, caption } = place;
  const isEmpty = sizeOf(pile) === 0;
  return (
    <g transform={translate(place.at)}>
      <path class={classes("bed", pile.note && "noted")} d={OUTLINE} />
      {isEmpty && pile.note && (
        <text class={classes("wants", [...pile.note].length > 3 && "long")} y={13}>
          {pile.note}
        </text>
      )}
      {isEmpty && !caption && !(pile.note && line > LINE) && (
        <text class="slot-key" y={pile.note ? 42 : line * 0.3}>
          {key}
        </text>
      )}
      {caption && (
        <text class="title" y={caption === "above" ? -HALF.y - line * 0.25 : HALF.y + line * 0.75}>
          {clipped(nameOf(pile), NAME)} · {sizeOf(pile)}
        </text>
      )}
    </g>
  );
}

interface LyingProps {
  place: Place;
  deck: Deck;
  plain: boolean;
  /** Given if its top has just come, and takes what is to fly. */
  flier?: Ref<SVGGElement>;
}

/** The piece, the card, or the top of the pile. */
export function Lying({ place, deck, plain, flier }: LyingProps): JSX.Element {
  const card = (face: string | null | undefined): JSX.Element =>
    face ? <CardFace card={face} deck={deck} plain={plain} /> : <CardBack />;
  const pile = place.kind === "pile" ? place.pile : undefined;
  return (
    <g class={classes(pile?.note && "noted")} transform={translate(place.at)}>
      {flier && pile && sizeOf(pile) > 1 && card(pile.cards.at(-2))}
      <g ref={flier}>
        {pile && sizeOf(pile) > 0 && card(pile.cards.at(-1))}
        {place.kind === "card" && card(place.card)}
        {place.kind === "point" && place.piece && <Token piece={place.piece} />}
      </g>
    </g>
  );
}

/** A pile's note, its owner and, where nothing else gives it, its size. */
export function Pins({ pile, captioned }: { pile: Pile; captioned: boolean }): JSX.Element {
  const size = sizeOf(pile);
  return (
    <>
      {pile.note && size > 0 && <Pin at={{ x: 29, y: -37 }} text={pile.note} />}
      {!pile.note && !captioned && size > 1 && (
        <Pin class="size" at={{ x: 29, y: 37 }} text={`×${size}`} />
      )}
      {typeof pile.seat === "number" && (
        <Emblem seat={pile.seat} at={{ x: -29, y: -37 }} scale={0.85} />
      )}
    </>
  );
}
