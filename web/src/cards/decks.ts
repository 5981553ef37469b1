/** The four Diamantina decks: their cards, and what each card is called. */

import { t } from "../words/index.ts";

export type Deck = "standard" | "royal-ace" | "500" | "zodiac";
export type Suit = "C" | "D" | "H" | "S";

export const SUITS: Suit[] = ["C", "D", "H", "S"];

const NUMBERS = "A 2 3 4 5 6 7 8 9 10";
const FACES: Record<Deck, string> = {
  standard: `${NUMBERS} J Q K`,
  "royal-ace": `${NUMBERS} 11 12 R`,
  "500": `${NUMBERS} 11 12 J Q K R`,
  zodiac: `${NUMBERS} J Q K`,
};

export const ELEMENTS = { C: "fire", D: "earth", H: "water", S: "air" } as const;

const SIGNS = {
  C: ["aries", "leo", "sagittarius"],
  D: ["taurus", "virgo", "capricorn"],
  H: ["cancer", "scorpio", "pisces"],
  S: ["gemini", "libra", "aquarius"],
} as const;

export type Sign = (typeof SIGNS)[Suit][number];
export type Court = "J" | "Q" | "K";

/** A card as it is drawn. `index` is what stands at its points. */
export type Face = { index: string } & (
  | { kind: "number"; suit: Suit; pips: number }
  | { kind: "court"; suit: Suit; court: Court }
  | { kind: "sign"; suit: Suit; sign: Sign }
  | { kind: "royal"; suit: Suit }
  | { kind: "joker" | "bower"; suit: null; second: boolean }
);

export function deckOf(options: Record<string, unknown>): Deck {
  const deck = String(options.deck);
  return deck in FACES ? (deck as Deck) : "standard";
}

export function suitOf(deck: Deck, suit: Suit): string[] {
  return FACES[deck].split(" ").map((face) => face + suit);
}

/** Every card of a match's deck, in deck order. */
export function wholeDeck(options: Record<string, unknown>): string[] {
  const suited = SUITS.flatMap((suit) => suitOf(deckOf(options), suit));
  return options.jokers ? [...suited, "X1", "X2"] : suited;
}

export function faceOf(card: string, deck: Deck): Face {
  if (card.startsWith("X")) {
    const kind = deck === "royal-ace" ? "bower" : "joker";
    return { kind, suit: null, index: kind === "bower" ? "B" : "W", second: card === "X2" };
  }
  const index = card.slice(0, -1);
  const suit = card.slice(-1) as Suit;
  if (index === "R") return { kind: "royal", suit, index };
  const sign = SIGNS[suit][["J", "Q", "K"].indexOf(index)];
  if (!sign) return { kind: "number", suit, index, pips: Number(index) || 1 };
  if (deck === "zodiac") return { kind: "sign", suit, index, sign };
  return { kind: "court", suit, index, court: index as Court };
}

/** A card in words, such as "Queen of spades". */
export function cardName(card: string, deck: Deck): string {
  const face = faceOf(card, deck);
  if (face.suit === null) {
    return t("web-card-wild", { kind: face.kind, number: face.second ? 2 : 1 });
  }
  const { suit, index } = face;
  return face.kind === "sign"
    ? t("web-card-sign", { sign: face.sign, suit, index })
    : t("web-card", { suit, index });
}

/** A card as the play-by-play writes it, such as `Q♠`. */
export function cardSymbol(card: string): string {
  const suit = SUITS.indexOf(card.slice(-1) as Suit);
  if (suit < 0) return t("web-card-wild", { kind: "joker", number: card.slice(1) });
  return card.slice(0, -1) + "♣♦♥♠"[suit];
}
