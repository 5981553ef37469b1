/** Changes to an account. Where an answer is lost, each finds out whether the change was made. */

import { effect, signal } from "@preact/signals";
import { http } from "../api/http.ts";
import { isPassing, isRefusal, Unanswered } from "../api/refusal.ts";
import type { Player, Schemas } from "../api/types.ts";
import { hold } from "../install/holds.ts";
import { t } from "../words/index.ts";
import { recallSession } from "./cookie.ts";
import { ensurePlayer } from "./guest.ts";
import { notify } from "./notice.ts";
import { me, setPlayer, setSession, token } from "./session.ts";

/** A recovery code that its owner has yet to save. It is never stored, so it ends with the page. */
export const unsavedCode = signal<{ owner: string | undefined; code: string } | null>(null);
effect(() => (unsavedCode.value && unsavedCode.value.owner === me.value?.id ? hold() : undefined));

function showCode({ recovery_code: code }: Schemas["RecoveryCode"]): void {
  unsavedCode.value = { owner: me.peek()?.id, code };
}

export async function renewRecoveryCode(password: string | null): Promise<void> {
  showCode(await http("POST", "/api/v1/me/recovery-code", { body: { password } }));
}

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
    const body = credentials;
    const { recovery_code, ...player } = await http("POST", "/api/v1/me/register", { body });
    setPlayer(player);
    showCode({ recovery_code });
  } catch (error) {
    if (!isPassing(error) && !isRefusal(error, "wrong_state")) throw error;
    const player = await http("GET", "/api/v1/me");
    if (player.kind !== "registered") throw error;
    setPlayer(player);
    // The first code was in the lost answer.
    await renewRecoveryCode(credentials.password).catch(() => {});
    // What was typed this time may differ from what the server took.
    if (!isPassing(error)) return notify(t("web-account-registered-before"));
  }
  notify(t("web-account-registered"));
}

function regain({ recovery_code, ...session }: Schemas["Recovered"]): void {
  setSession(session);
  showCode({ recovery_code });
  notify(t("web-recover-done"));
}

export async function recover(body: Schemas["Recovery"]): Promise<void> {
  try {
    regain(await http("POST", "/api/v1/recoveries", { body }));
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    // If it worked, the code is spent and the new password is the only way in.
    await logIn({ name: body.name, password: body.password }).catch(() => Promise.reject(error));
    await renewRecoveryCode(body.password).catch(() => {});
  }
}

export async function resetPassword(body: Schemas["Reset"]): Promise<void> {
  regain(await http("POST", "/api/v1/resets", { body }));
}

/** Logs in with another device's code, in place of whoever is here. */
export async function linkDevice(code: string): Promise<void> {
  const session = await http("POST", "/api/v1/sessions/linked", { body: { code } });
  // Or else the old player's pushes would go on coming here.
  if (token.peek()) await http("DELETE", "/api/v1/sessions/current").catch(() => {});
  setSession(session);
  notify(t("web-link-done", { name: session.player.name }));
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
