/** The lesson of each game. */

import type { GameId } from "../api/types.ts";
import { baseball } from "./baseball.tsx";
import { combat } from "./combat.tsx";
import { cornerstones } from "./cornerstones.tsx";
import { fantan } from "./fantan.tsx";
import type { Lesson } from "./lesson.tsx";
import { tomb } from "./tomb.tsx";

const LESSONS: { [G in GameId]: Lesson<G> } = { combat, fantan, baseball, cornerstones, tomb };

export function lessonOf(game: GameId): Lesson<GameId> {
  return LESSONS[game] as Lesson<GameId>;
}
