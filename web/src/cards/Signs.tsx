/** The twelve signs of the Zodiac deck, each with its element. */

import type { JSX } from "preact";
import { diamond, disc } from "../ui/shapes.ts";
import { t } from "../words/index.ts";
import type { Sign, Suit } from "./decks.ts";
import { Pip } from "./Pips.tsx";

const ARCHES = "M-12-9q3 0 3 4V7M-9-4c0-6 6-6 6 0V7M-3-4c0-6 6-6 6 0";
const WAVE = "l5-5 3 5 5-5 3 5 5-5 2 4";

const GLYPHS: Record<Sign, string> = {
  aries: "M0 11V0C0-7-3-11-7-11a4.5 4.5 0 0 0-3 8M0 0c0-7 3-11 7-11a4.5 4.5 0 0 1 3 8",
  taurus: `${disc(7, { x: 0, y: 4 })}M-10-11c4 0 3 8 10 8s6-8 10-8`,
  gemini: "M-10-11q10 5 20 0M-10 11q10-5 20 0M-4.5-9V9M4.5-9V9",
  cancer: `${disc(4, { x: -7, y: -3 })}${disc(4, { x: 7, y: 3 })}M-8-7C-2-10 6-10 11-6M8 7C2 10-6 10-11 6`,
  leo: `${disc(4, { x: -6.5, y: 3 })}M-3 1C-8-13 8-14 6-4 5 0 2 4 3 8s6 3 7 0`,
  virgo: `${ARCHES}V4q0 6 7 7M3 0c2-6 8-5 7 1-1 5-5 8-10 10`,
  libra: "M-11 9H11M-11 3h7a7 7 0 1 1 8 0h7",
  scorpio: `${ARCHES}V4q0 4 4 4h5M9 5l3 3-3 3`,
  sagittarius: "M-10 10 10-10M0-10H10V0M-8-2 2 8",
  capricorn: "M-11-9q4 0 5 12Q-4-10-1-10C3-10 0 8 7 8a4 4 0 0 0 0-8C2 0 4 11-3 11",
  aquarius: `M-11.5-2${WAVE}M-11.5 7${WAVE}`,
  pisces: "M-9-11q9 11 0 22M9-11q-9 11 0 22M-9 0H9",
};

/** The alchemists' triangles: Fire and Air point up, and Air and Earth have a bar. */
const ELEMENT_MARKS: Record<Suit, string> = {
  C: "M0-4 4.5 4H-4.5Z",
  D: "M0 4 4.5-4H-4.5ZM-5 .5H5",
  H: "M0 4 4.5-4H-4.5Z",
  S: "M0-4 4.5 4H-4.5ZM-5-.5H5",
};

/** A sign too small for its design: its glyph on its element's colour, which no court has. */
export function PlainSign({
  sign,
  suit,
  index,
}: {
  sign: Sign;
  suit: Suit;
  index: string;
}): JSX.Element {
  return (
    <>
      <path class="panel" d={diamond(57, 72)} />
      <path class="glyph" d={GLYPHS[sign]} transform="translate(0 -22) scale(1.9)" />
      <path class="paper" d="M-50 9H50L0 72Z" />
      <text class="middling index" x={-13} y={38}>
        {index}
      </text>
      <Pip suit={suit} size={24} at={{ x: 14, y: 26 }} />
    </>
  );
}

export function SignPortrait({ sign, suit }: { sign: Sign; suit: Suit }): JSX.Element {
  return (
    <>
      <path class="element" d={ELEMENT_MARKS[suit]} transform="translate(0 -22)" />
      <path class="glyph" d={GLYPHS[sign]} transform="translate(0 1) scale(1.1)" />
      <text class="caption" y={26}>
        {t("web-card-sign-name", { sign })}
      </text>
    </>
  );
}
