/** Who runs a table, and for whom it has room. */

import type { Match, Player } from "../api/types.ts";
import { me } from "../state/session.ts";

export function hostOf({ host, organiser, players }: Match): Player | undefined {
  return organiser ?? players.find(({ player }) => player?.id === host)?.player ?? undefined;
}

export function isHosting({ host }: Match): boolean {
  return host !== null && host === me.value?.id;
}

export function isInvited({ invited }: Match): boolean {
  return !!invited?.some(({ id }) => id === me.value?.id);
}

/** The seats that are neither taken nor kept. */
export function openSeats({ seats, players, invited }: Match): number {
  return seats - players.length - (invited?.length ?? 0);
}
