/** Removing a player from a tournament, and letting them back. */

import { http } from "../api/http.ts";
import type { Player, Tournament } from "../api/types.ts";
import { notify } from "../state/notice.ts";
import { t } from "../words/index.ts";
import type { LiveTournament } from "./follow.ts";

const ROUTE = "/api/v1/tournaments/{tournament}/players/{player}";

export function removedFrom({ standings, removed }: Tournament): Player[] {
  const listed = standings.filter(({ state, bot }) => state === "removed" && !bot);
  return [...listed.map(({ player }) => player), ...removed];
}

export async function remove(live: LiveTournament, player: Player): Promise<void> {
  live.take(await http("DELETE", ROUTE, { path: { tournament: live.id, player: player.id } }));
}

export async function letBack(live: LiveTournament, player: Player): Promise<void> {
  live.take(await http("PUT", ROUTE, { path: { tournament: live.id, player: player.id } }));
  notify(t("web-run-let-back-done", { name: player.name }));
}
