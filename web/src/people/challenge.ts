/** The address of the host's form, with seats kept for some players. */

import type { GameId, Player } from "../api/types.ts";
import { withQuery } from "../app/base.ts";
import { gameIds, hasRivals } from "../games/index.ts";

export function invitingQuery(players: Player[], club?: string): string {
  return withQuery("", { invite: players.map(({ id }) => id).join(), club });
}

export function challengeLink(players: Player[], game?: GameId): string {
  return `new/${game ?? gameIds().find(hasRivals) ?? ""}${invitingQuery(players)}`;
}
