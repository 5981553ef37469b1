/** Changes to an account. Where an answer is lost, each finds out whether the change was made. */

import { http } from "../api/http.ts";
import { isPassing, isRefusal } from "../api/refusal.ts";
import type { Player, Schemas } from "../api/types.ts";
import { t } from "../words/index.ts";
import { recallSession } from "./cookie.ts";
import { ensurePlayer } from "./guest.ts";
import { notify } from "./notice.ts";
import { me, setPlayer, setSession } from "./session.ts";

/** This device's guest, if they have a match that logging in would put out of reach. */
export async function guestWithMatches(): Promise<Player | null> {
  await recallSession();
  const player = me.peek();
  if (player?.kind !== "guest") return null;
  const page = await http("GET", "/api/v1/matches", { query: { player: player.id, limit: 1 } });
  return page.matches.length > 0 ? player : null;
}

export async function logIn(credentials: Schemas["Credentials"]): Promise<void> {
  setSession(await http("POST", "/api/v1/sessions", { body: credentials }));
  notify(t("web-account-logged-in"));
}

export async function register(credentials: Schemas["Credentials"]): Promise<void> {
  await ensurePlayer();
  try {
    setPlayer(await http("POST", "/api/v1/me/register", { body: credentials }));
  } catch (error) {
    if (!isPassing(error) && !isRefusal(error, "wrong_state")) throw error;
    const player = await http("GET", "/api/v1/me");
    if (player.kind !== "registered") throw error;
    setPlayer(player);
    // What was typed this time may differ from what the server took.
    if (!isPassing(error)) return notify(t("web-account-registered-before"));
  }
  notify(t("web-account-registered"));
}

export async function changePassword(old: string, fresh: string): Promise<void> {
  try {
    await http("PUT", "/api/v1/me/password", { body: { old, new: fresh } });
  } catch (error) {
    if (!isPassing(error) && !isRefusal(error, "forbidden")) throw error;
    // This succeeds only if the new password is in force already.
    const body = { old: fresh, new: fresh };
    await http("PUT", "/api/v1/me/password", { body }).catch(() => Promise.reject(error));
  }
}

/** Sends a request that ends this session, and forgets the session if it has ended. */
async function endSession(request: Promise<void>): Promise<void> {
  try {
    await request;
  } catch (error) {
    const outcome = isPassing(error)
      ? await http("GET", "/api/v1/me").catch((gone) => gone)
      : error;
    if (!isRefusal(outcome, "unauthorized")) throw error;
  }
  setSession(null);
}

export async function logOut(): Promise<void> {
  await endSession(http("DELETE", "/api/v1/sessions/current"));
  notify(t("web-account-logged-out"));
}

export async function deleteAccount(password: string | null): Promise<void> {
  await endSession(http("POST", "/api/v1/me/delete", { body: { password } }));
  notify(t("web-account-deleted"));
}
