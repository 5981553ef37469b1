/** The seat of the player on this device. */

import type { Entry, Match, Seated } from "../api/types.ts";
import { isOut } from "../games/index.ts";
import { me } from "../state/session.ts";

/** It goes by the player, since a list of lobbies is the same for all and names no viewer's seat. */
export function ownSeat({ players }: Match): Seated | undefined {
  return players.find(({ player }) => player && player.id === me.value?.id);
}

/** Whether the rules have put a seat out of a match that goes on. */
export function isKnockedOut({ view }: Match, { seat }: Seated): boolean {
  return !!view && isOut(view, seat);
}

/** The entry by which the player lost their seat in a lobby, if they had one and have none. */
export function departure(entries: Entry[]): Extract<Entry, { type: "left" }> | undefined {
  let seat: number | undefined;
  let left: ReturnType<typeof departure>;
  for (const entry of entries) {
    if (entry.type === "joined" && entry.player && entry.player.id === me.value?.id)
      [seat, left] = [entry.seat, undefined];
    if (entry.type === "left" && entry.seat === seat) [seat, left] = [undefined, entry];
  }
  return left;
}
