/** What the client needs from each game: a table that takes a view and emits a move. */

import type { ComponentChildren, JSX } from "preact";
import type { DetailOf, Kind, Options, ViewOf } from "../api/types.ts";
import type { Chance } from "../deal/chance.ts";
import type { Key } from "../words/index.ts";

/** The moves that the viewer has left to be played in their next turns. */
export interface Plan {
  moves: string[];
  add(move: string): void;
  /** Withdraws the last. */
  retract(): void;
}

/** The same table serves play, watching and replay; only in play are there legal moves. */
export interface TableProps<G extends Kind> {
  view: ViewOf<G>;
  options: Options;
  /** Changes whenever the position does. */
  ply: number;
  /** The viewer's seat. */
  seat: number | null;
  /** Each seat's name. */
  names: string[];
  /** The move that led here. */
  last: { seat: number; detail: DetailOf<G> } | null;
  /** Whether the viewer is still in a match that is being played. */
  playing: boolean;
  legal: string[];
  /** The viewer's move, to be drawn at once although the view does not have it yet. */
  pending: string | null;
  /** A move to point out. */
  hint: string | null;
  /** Where nobody may move: a better move than the one that was made here, to be drawn. */
  better?: string;
  /** The move that was made here, and was wrong. */
  slip?: string;
  /** What the prompt says when there is nothing to decide. */
  status: string;
  /** Why the viewer's last move was refused. */
  refusal: string | null;
  /** Null unless the viewer plays against other people, for only they can be kept waiting. */
  plan: Plan | null;
  play(move: string): void;
  /** Clears the refusal, when the viewer has gone on to something else. */
  dismiss(): void;
}

/** All of that but the game's own view and events. */
export type Turn = Omit<TableProps<Kind>, "view" | "last">;

/** How a game is introduced: in keys where it is declared, and in words once `uiOf` has looked them up. */
export interface Billing<Words> {
  name: Words;
  /** Who plays and for how long, in a few words. */
  tagline: Words;
  blurb: Words;
  /** Without it, a monogram stands on the game's tile. */
  Poster?(): JSX.Element;
}

export interface Drawing<G extends Kind> {
  /** What a score counts. */
  scoreUnit(score: number): string;
  Table(props: TableProps<G>): JSX.Element;
  /** A legal move as advice, such as "turn a card from the stock". */
  advise(move: string, view: ViewOf<G>): string;
  /** A move's words, if the table can tell it better than the server. `view` is any later position. */
  retell?(detail: DetailOf<G>, view: ViewOf<G>): string | undefined;
  /** Why the rules ended the game in this position. */
  whyOver(view: ViewOf<G>, scores: number[]): string;
  /** What stands under a seat's name. */
  seatNote?(view: ViewOf<G>, seat: number): ComponentChildren;
  /** What stands beside the table, such as the scores by round. */
  Aside?(props: TableProps<G>): JSX.Element | null;
  /** Whether this first position, with nothing hidden, is the one that `chance` deals. */
  isDealt?(view: ViewOf<G>, chance: Chance, options: Options): boolean;
}

/** One of our own games. The first page is drawn from this before the descriptions have come. */
export interface OwnBilling extends Billing<Key> {
  isPatience?: true;
  Poster(): JSX.Element;
  hasPuzzles: boolean;
}
