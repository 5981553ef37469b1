/** The shared vocabulary in which any game can describe its view. */

import type { Schemas } from "../../api/types.ts";
import { tell } from "../../words/index.ts";

export type Table = Schemas["Table"];
export type Area = Schemas["TableArea"];
export type Choice = Schemas["TableChoice"];
export type Counter = Schemas["TableCounter"];
export type Fan = Schemas["TableHand"];
export type Piece = Schemas["TablePiece"];
export type Pile = Schemas["TablePile"];

export function areasOf<Type extends Area["type"]>(
  table: Table,
  type: Type,
): Extract<Area, { type: Type }>[] {
  return table.areas.filter((area): area is Extract<Area, { type: Type }> => area.type === type);
}

/** Those in grids and those that lie by themselves. */
export function pilesOf({ areas }: Table): Pile[] {
  return areas.flatMap((area): Pile[] => {
    if (area.type === "grid") return area.slots.map(({ pile }) => pile);
    return area.type === "pile" ? [area] : [];
  });
}

export function sizeOf({ cards, hidden }: Pile | Fan): number {
  return cards.length + hidden;
}

export function nameOf({ name }: { name: Schemas["TableLabel"] }): string {
  return tell(name.sentence, name.text);
}

/** The keys that a legal move touches. */
export function touchesOf({ choices }: Table, move: string | null | undefined): string[] {
  return choices.find((choice) => choice.move === move)?.touches ?? [];
}

/** The moves whose first keys are `picks`. */
export function begunBy(choices: Choice[], picks: string[]): Choice[] {
  return choices.filter(({ touches }) => picks.every((key, i) => touches[i] === key));
}
