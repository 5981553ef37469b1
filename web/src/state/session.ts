/** Who is playing on this device. */

import { computed } from "@preact/signals";
import { reason } from "../api/refusal.ts";
import type { Player, Session } from "../api/types.ts";
import { t } from "../words/index.ts";
import { notify } from "./notice.ts";
import { stored } from "./stored.ts";

interface Ban {
  /** What the server said. */
  why: string;
  guest: boolean;
}

interface Kept {
  session: Session | null;
  loggedOut: string | null;
  ban: Ban | null;
}

const store = stored<Kept>("session", { session: null, loggedOut: null, ban: null });

export const token = computed<string | null>(() => store.current.value.session?.token ?? null);
export const me = computed<Player | null>(() => store.current.value.session?.player ?? null);
/** The name of a player whose session was ended from elsewhere, until they log in or decline to. */
export const loggedOut = computed<string | null>(() =>
  token.value ? null : store.current.value.loggedOut,
);

/** The ban that ended the session, if one did. */
export const ban = computed<Ban | null>(() => store.current.value.ban);

export function setSession(session: Session | null): void {
  store.update({ session, loggedOut: null, ban: null });
}

/** Notes that the server no longer takes this device's token. */
export function loseSession(): void {
  const player = me.peek();
  if (!player) return;
  store.update({ session: null, loggedOut: player.kind === "registered" ? player.name : null });
  if (player.kind === "guest") notify(t("web-guest-ended"));
}

/** Notes that the player is banned. A guest's cookie lets them back in when that is over. */
export function noteBan(refusal: unknown): void {
  const player = me.peek();
  if (!player) return;
  const guest = player.kind === "guest";
  store.update({ session: null, loggedOut: player.name, ban: { why: reason(refusal), guest } });
}

export function setPlayer(player: Player): void {
  const current = token.peek();
  if (current) setSession({ token: current, player });
}
