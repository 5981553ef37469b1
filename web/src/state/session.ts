/** Who is playing on this device. */

import { computed } from "@preact/signals";
import type { Player, Session } from "../api/types.ts";
import { stored } from "./stored.ts";

const store = stored<{ session: Session | null }>("session", { session: null });

export const token = computed<string | null>(() => store.current.value.session?.token ?? null);
export const me = computed<Player | null>(() => store.current.value.session?.player ?? null);

export function setSession(session: Session | null): void {
  store.update({ session });
}

export function setPlayer(player: Player): void {
  const current = token.peek();
  if (current) setSession({ token: current, player });
}
