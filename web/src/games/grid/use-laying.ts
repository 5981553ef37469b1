/** Picking a card to lay, which Fantan and Cornerstones do alike. */

import type { GameId } from "../../api/types.ts";
import type { TableProps } from "../game.ts";
import { useChoice } from "../use-choice.ts";
import { layOf } from "./layout.ts";

export interface Laying {
  picked: string | null;
  /** For the hand; absent unless the viewer is to move. */
  choice?: { playable: string[]; picked: string | null; pick(card: string | null): void };
  /** What to do next; absent if no card can be laid. */
  advice?: string;
}

export function useLaying(
  table: Pick<TableProps<GameId>, "ply" | "legal" | "hint" | "dismiss">,
): Laying {
  const { legal } = table;
  const [picked, pick] = useChoice(table, layOf(table.hint, 0)?.card);
  if (legal.length === 0) return { picked: null };
  const playable = legal.flatMap((move) => layOf(move, 0)?.card ?? []);
  const choice = { playable, picked, pick };
  const or = legal.includes("pass") ? ", or pass" : "";
  if (!picked) return { picked, choice, advice: playable[0] && `Your turn. Pick a card${or}.` };
  if (legal.includes(`${picked}@new`)) {
    return { picked, choice, advice: "This court can start a foundation of its own." };
  }
  const advice = playable.includes(picked)
    ? "Choose a lit cell."
    : "That card fits nowhere. Try it in a cell to learn why.";
  return { picked, choice, advice };
}
