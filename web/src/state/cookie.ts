/**
 * A spare copy of the session, in a cookie that the server sets. Safari erases what scripts have
 * stored after a week without a visit, and a guest has no other key.
 */

import { effect } from "@preact/signals";
import { reconnecting } from "../api/connection.ts";
import { http } from "../api/http.ts";
import { setSession, token } from "./session.ts";

/** Takes up the cookie's session, if it has one and this page has none. */
export async function recallSession(): Promise<void> {
  if (token.peek()) return;
  const session = await http("GET", "/api/v1/sessions/cookie");
  if (session && !token.peek()) setSession(session);
}

export function keepSessionInCookie(): void {
  // Each visit renews the cookie, and the end of a break makes up for a request that it lost.
  effect(() => {
    if (reconnecting.value) return;
    (token.value ? http("PUT", "/api/v1/sessions/cookie") : recallSession()).catch(() => {});
  });
}
