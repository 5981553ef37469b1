/** What has moved between two positions, found by comparing them: a table does not say. */

import type { Point } from "../../ui/shapes.ts";
import type { Place } from "./blocks.ts";
import { sizeOf } from "./vocabulary.ts";

/** The way that each card or piece has come, by the id of the place that it has reached. */
export type Flights = Map<string, Point[]>;

function cardsAt(place: Place | undefined): string[] {
  if (place?.kind === "pile") return place.pile.cards;
  return place?.kind === "card" && place.card ? [place.card] : [];
}

function countAt(place: Place | undefined): number {
  return place?.kind === "pile" ? sizeOf(place.pile) : 0;
}

function pieceAt(place: Place | undefined): string | undefined {
  const piece = place?.kind === "point" && place.piece;
  return piece ? JSON.stringify([piece.seat, piece.name.text]) : undefined;
}

/** `touches` are the keys of the move, and `hand` is where a card comes from that lay nowhere. */
export function flightsOf(before: Place[], now: Place[], touches: string[], hand: Point): Flights {
  const was = new Map(before.map((place) => [place.id, place]));
  const is = new Map(now.map((place) => [place.id, place]));
  const flights: Flights = new Map();

  function cardFlight(place: Place): Point[] | undefined {
    const [top, old] = [cardsAt(place).at(-1), was.get(place.id)];
    const isCovered = top !== undefined && countAt(place) === countAt(old);
    const isNew = countAt(place) > countAt(old) || (isCovered && !cardsAt(old).includes(top));
    if (!isNew) return undefined;
    const source =
      before.find(
        (other) => top && cardsAt(other).includes(top) && !cardsAt(is.get(other.id)).includes(top),
      ) ??
      before.find(
        (other) => touches.includes(other.key) && countAt(is.get(other.id)) < countAt(other),
      );
    return [source?.at ?? hand, place.at];
  }

  function pieceFlight(place: Place): Point[] | undefined {
    const piece = pieceAt(place);
    if (!piece || piece === pieceAt(was.get(place.id))) return undefined;
    const path = touches.flatMap((key) => was.get(`point:${key}`) ?? []);
    const hasWalked = pieceAt(path[0]) === piece && path.at(-1)?.id === place.id;
    return [...(hasWalked ? path.slice(0, -1) : []), place].map(({ at }) => at);
  }

  for (const place of now) {
    const stops = place.kind === "pile" ? cardFlight(place) : pieceFlight(place);
    if (stops) flights.set(place.id, stops);
  }
  return flights;
}
