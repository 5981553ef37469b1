/** What is drawn for print: the screen's own components, each under the name that `print/` asks for. */

import type { JSX } from "preact";
import { CARD_BOX, CardBack, CardFace } from "../src/cards/Card.tsx";
import { type Deck, wholeDeck } from "../src/cards/decks.ts";
import { Coordinates } from "../src/games/combat/Coordinates.tsx";
import { Diagram } from "../src/games/combat/Diagram.tsx";
import { type BoardKind, geometryOf, HOMES } from "../src/games/combat/geometry.ts";
import { Peg } from "../src/games/combat/Peg.tsx";
import { boxOf, Tiling } from "../src/games/combat/Tiling.tsx";
import { translate } from "../src/ui/shapes.ts";
import "../src/styles/theme.css";
import "../src/cards/cards.css";
import "../src/games/combat/combat.css";

export interface Plate {
  name: string;
  /** The part that is shown, as an SVG view box. */
  box: string;
  picture: JSX.Element;
}

const DECKS: Deck[] = ["standard", "royal-ace", "500", "zodiac"];
const DIAMOND = geometryOf("diamond", 0);
const CLOSE_UP = "-145 -110 290 220";

function faces(deck: Deck): Plate[] {
  return wholeDeck({ deck, jokers: true }).map((card) => ({
    name: `${deck}/${card}`,
    box: CARD_BOX,
    picture: <CardFace card={card} deck={deck} />,
  }));
}

function ofCombat(name: string, box: string, picture: JSX.Element): Plate {
  return { name, box, picture: <g class="combat-board">{picture}</g> };
}

/** A board is glazed for six, so that it serves any number. */
function board(kind: BoardKind): Plate {
  const geometry = geometryOf(kind, 0);
  return ofCombat(
    `board/${kind}`,
    boxOf(geometry),
    <>
      <Tiling geometry={geometry} homes={HOMES} />
      <Coordinates geometry={geometry} />
    </>,
  );
}

function pegs(seat: number): Plate[] {
  return ["common", "super"].map((kind) =>
    ofCombat(
      `peg/${seat}/${kind}`,
      "-25 -25 50 50",
      <Peg seat={seat} isSuper={kind === "super"} />,
    ),
  );
}

const OPENING = (
  <>
    <Tiling geometry={DIAMOND} homes={HOMES} />
    {[0, 3].flatMap((home) =>
      DIAMOND.holesOf(home).map((hole) => (
        <g key={hole} transform={translate(DIAMOND.at(hole))}>
          <Peg seat={home} isSuper={DIAMOND.cornersOf(home).includes(hole)} />
        </g>
      )),
    )}
  </>
);

export const PLATES: Plate[] = [
  { name: "back", box: CARD_BOX, picture: <CardBack /> },
  ...DECKS.flatMap(faces),
  board("diamond"),
  board("classic"),
  ...HOMES.flatMap(pegs),
  ofCombat("combat/opening", boxOf(DIAMOND), OPENING),
  ofCombat(
    "combat/hops",
    CLOSE_UP,
    <Diagram geometry={DIAMOND} seats={["l8 k8 j9", "i10"]} route="l8 j8 j10 h10" />,
  ),
  ofCombat(
    "combat/capture",
    CLOSE_UP,
    <Diagram geometry={DIAMOND} seats={["k9* j9", "i9 h9*"]} route="k9 h9" />,
  ),
];
