/** What this browser keeps of each match's chat: the line being typed, and which lines are read. */

import { stored } from "../state/stored.ts";

interface Notes {
  draft: string;
  /** The lines' numbers. Spectators' lines come late, so the highest would not do. */
  read: number[];
}

const MATCHES_KEPT = 50;

const store = stored<{ matches: Record<string, Notes> }>("chat", { matches: {} });

export function notesOn(match: string): Notes {
  return store.current.value.matches[match] ?? { draft: "", read: [] };
}

export function note(match: string, change: Partial<Notes>): void {
  const others = Object.entries(store.current.peek().matches).filter(([id]) => id !== match);
  const kept = Object.fromEntries(others.slice(1 - MATCHES_KEPT));
  store.update({ matches: { ...kept, [match]: { ...notesOn(match), ...change } } });
}
