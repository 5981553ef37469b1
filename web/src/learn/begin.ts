/** Starting a guided game. */

import type { OwnGame } from "../api/types.ts";
import { go } from "../app/router.ts";
import { openMatch } from "../match/start.ts";
import { descriptionOf } from "../state/catalogue.ts";
import { me } from "../state/session.ts";
import { setGuide } from "./guides.ts";
import { lessonOf } from "./lessons.ts";

export async function beginGuide(game: OwnGame): Promise<void> {
  const preset = (await descriptionOf(game))?.presets?.[0]?.id;
  const { code } = await openMatch({ game, preset, private: true, ...lessonOf(game).firstMatch });
  setGuide(game, { code, player: me.peek()?.id, read: [], tip: null, ply: null, over: false });
  go(`match/${code}`);
}
