/** Picking a card to lay, which Fantan and Cornerstones do alike. */

import { type HandChoice, oneOf } from "../../cards/Hand.tsx";
import { t } from "../../words/index.ts";
import type { Turn } from "../game.ts";
import { useChoice } from "../use-choice.ts";
import { layOf } from "./layout.ts";

export interface Laying {
  picked: string | null;
  /** For the hand; absent unless the viewer is to move. */
  choice?: HandChoice;
  /** What to do next; absent if no card can be laid. */
  advice?: string;
}

export function useLaying(table: Pick<Turn, "ply" | "legal" | "hint" | "dismiss">): Laying {
  const { legal } = table;
  const [picked, pick] = useChoice(table, layOf(table.hint, 0)?.card);
  if (legal.length === 0) return { picked: null };
  const playable = legal.flatMap((move) => layOf(move, 0)?.card ?? []);
  const choice = oneOf(playable, picked, pick);
  const mayPass = legal.includes("pass");
  if (!picked) return { picked, choice, advice: playable[0] && t("web-grid-pick", { mayPass }) };
  if (legal.includes(`${picked}@new`)) {
    return { picked, choice, advice: t("web-grid-can-found") };
  }
  const advice = playable.includes(picked) ? t("web-grid-choose") : t("web-grid-no-fit");
  return { picked, choice, advice };
}
