/** The lesson of each of our own games. */

import type { Kind, OwnGame } from "../api/types.ts";
import { baseball } from "./baseball.tsx";
import { combat } from "./combat.tsx";
import { cornerstones } from "./cornerstones.tsx";
import { fantan } from "./fantan.tsx";
import type { Lesson } from "./lesson.tsx";
import { tomb } from "./tomb.tsx";

const LESSONS: { [G in OwnGame]: Lesson<G> } = { combat, fantan, baseball, cornerstones, tomb };

export function lessonOf(game: OwnGame): Lesson<Kind> {
  return LESSONS[game] as Lesson<Kind>;
}
