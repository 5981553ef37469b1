/** The games' tables, which load with a match or a puzzle. */

import type { GameId, Kind, OwnGame } from "../api/types.ts";
import { baseball } from "./baseball/index.tsx";
import { combat } from "./combat/index.tsx";
import { cornerstones } from "./cornerstones/index.tsx";
import { fantan } from "./fantan/index.tsx";
import type { Drawing } from "./game.ts";
import { isOwn } from "./index.ts";
import { outside } from "./outside.tsx";
import { tomb } from "./tomb/index.tsx";

const OWN: { [G in OwnGame]: Drawing<G> } = { combat, fantan, baseball, cornerstones, tomb };

/** The caller gives it only views and events of that game. */
export function drawingOf(game: GameId): Drawing<Kind> {
  return (isOwn(game) ? OWN[game] : outside) as Drawing<Kind>;
}
