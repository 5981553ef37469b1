/** What a place holds, and how a screen reader or a tooltip says so. */

import { cardName, type Deck } from "../../cards/decks.ts";
import { t } from "../../words/index.ts";
import type { Place } from "./blocks.ts";
import { nameOf, sizeOf } from "./vocabulary.ts";

export function contentsOf(place: Place, deck: Deck, names: string[]): string {
  const owned = (thing: string, seat: number | null | undefined): string =>
    typeof seat === "number" ? t("web-shared-owned", { thing, owner: names[seat] ?? "" }) : thing;

  if (place.kind === "card") return place.card ? cardName(place.card, deck) : t("web-shared-back");
  if (place.kind === "point") {
    const { key, piece } = place;
    const contents = piece ? owned(nameOf(piece), piece.seat) : t("web-shared-empty");
    return t("web-shared-holds", { place: key, contents });
  }
  const { pile } = place;
  const [top, cards] = [pile.cards.at(-1), sizeOf(pile)];
  const covered = cards > 0 ? t("web-shared-face-down", { cards }) : t("web-shared-empty");
  const contents = top
    ? t("web-shared-top", { top: cardName(top, deck), under: cards - 1 })
    : covered;
  const state = t("web-shared-holds", { place: owned(nameOf(pile), pile.seat), contents });
  return pile.note ? t("web-shared-noted", { state, note: pile.note }) : state;
}

export function holdsSomething(place: Place): boolean {
  if (place.kind === "pile") return place.pile.cards.length > 0;
  return !!(place.kind === "card" ? place.card : place.piece);
}
