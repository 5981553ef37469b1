/** Making a move by picking its keys in order. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Turn } from "../game.ts";
import { areasOf, begunBy, type Choice, type Table, touchesOf } from "./vocabulary.ts";

/** What a game that knows its own notation can add. */
export interface Habits {
  /** The key that counts as picked until another is. */
  inHand?: string;
  /** The illegal move that picking `to` after `from` asks for, or none if `to` is to be picked up. */
  meant?(from: string, to: string): string | undefined;
}

export interface Picking {
  picks: string[];
  /** Whether the player made the picks, and not the table for them. */
  isOwn: boolean;
  /** The keys that begin a move. */
  firsts: Set<string>;
  /** The keys that go on from the picks. */
  next: Set<string>;
  /** The moves that only a button can make just now. */
  asked: string[];
  /** Whether the last thing picked led nowhere. */
  missed: boolean;
  /** `holds` says that there is something to take up, and `again` that this very thing is picked. */
  pick(key: string, holds: boolean, again?: boolean): void;
}

/** The key with which every longer move begins, unless it is also a move by itself. */
function onlySource(offered: Choice[]): string | undefined {
  const sources = new Set(offered.flatMap(({ touches }) => (touches[1] && touches[0]) || []));
  const [source] = sources;
  const isMove = offered.some(({ touches }) => touches.length === 1 && touches[0] === source);
  return sources.size === 1 && !isMove ? source : undefined;
}

/**
 * Writes an illegal move as the game writes its legal ones between the same two areas, such as
 * `7H@b2`, so that the server can name the rule that forbids it.
 */
function byAnalogy(table: Table, from: string, to: string): string | undefined {
  const groups = [
    ...areasOf(table, "board").map(({ points }) => points.map(({ key }) => key)),
    ...areasOf(table, "grid").map(({ slots }) => slots.map(({ pile }) => pile.key)),
    ...areasOf(table, "hand").map(({ cards }) => cards),
  ];
  const areAlike = (one: string, other: string): boolean =>
    one === other || groups.some((keys) => keys.includes(one) && keys.includes(other));
  for (const { move, touches } of table.choices) {
    const [first = "", second = ""] = touches;
    if (touches.length !== 2 || !move.startsWith(first) || !move.endsWith(second)) continue;
    if (!areAlike(first, from) || !areAlike(second, to)) continue;
    const written = from + move.slice(first.length, -second.length) + to;
    return table.choices.some((choice) => choice.move === written) ? undefined : written;
  }
  return undefined;
}

/** The picks last for one position, or until Escape. A hint makes all of its own but the last. */
export function usePicking(table: Table, turn: Turn, habits: Habits): Picking {
  const { ply, legal, hint, play, dismiss } = turn;
  const [made, setMade] = useState<{ ply: number; picks: string[]; missed: boolean } | null>(null);

  function choose(picks: string[], missed = false): void {
    dismiss();
    setMade({ ply, picks, missed });
  }

  useLayoutEffect(() => {
    const touches = touchesOf(table, hint);
    if (!hint) setMade(null);
    else choose(begunBy(table.choices, touches).length > 1 ? touches : touches.slice(0, -1));
  }, [hint, ply]);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Escape") choose([]);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const offered = legal.length > 0 ? table.choices : [];
  const current = legal.length > 0 && made?.ply === ply ? made : null;
  const own = current?.picks ?? [];
  const implied = legal.length > 0 && (habits.inHand ?? onlySource(offered));
  const picks = own.length === 0 && implied ? [implied] : own;
  const open = picks.length > 0 ? begunBy(offered, picks) : [];
  const firsts = new Set(offered.flatMap(({ touches }) => touches[0] ?? []));
  const next = new Set(open.flatMap(({ touches }) => touches[picks.length] ?? []));

  function reach(keys: string[]): void {
    const [only, other] = begunBy(offered, keys);
    const isWhole = only && !other && only.touches.length === keys.length;
    choose(isWhole ? [] : keys);
    if (isWhole) play(only.move);
  }

  function miss(key: string, holds: boolean): void {
    const from = picks.length === 1 ? picks[0] : undefined;
    const meant = habits.meant ?? ((one, other) => byAnalogy(table, one, other));
    const move = from === undefined || from === key ? undefined : meant(from, key);
    const takesUp = move === undefined && holds && picks.length < 2;
    choose(takesUp ? [key] : own, move === undefined && !takesUp);
    if (move !== undefined) play(move);
  }

  function pick(key: string, holds: boolean, again = false): void {
    if (next.has(key) && !again) reach([...picks, key]);
    else if (own.includes(key)) choose(own.slice(0, own.lastIndexOf(key)));
    else if (firsts.has(key)) reach([key]);
    else miss(key, holds);
  }

  const whole = open.filter(({ touches }) => touches.length === picks.length);
  const keyless = offered.filter(({ touches }) => touches.length === 0);
  const asked = (whole.length > 0 ? whole : keyless).map(({ move }) => move);
  return { picks, isOwn: own.length > 0, firsts, next, asked, missed: !!current?.missed, pick };
}
