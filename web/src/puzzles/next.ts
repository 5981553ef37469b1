/** Going on to another puzzle. */

import { http } from "../api/http.ts";
import type { GameId } from "../api/types.ts";
import { go } from "../app/router.ts";
import { notify } from "../state/notice.ts";
import { t } from "../words/index.ts";

export async function goToNext(game: GameId, current: string): Promise<void> {
  const { id } = await http("GET", "/api/v1/puzzles/next", { query: { game } });
  if (id === current) notify(t("web-puzzle-no-other"));
  else go(`puzzles/${id}`);
}
