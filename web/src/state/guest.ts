/** Makes a guest when one is first needed, so that nobody has to sign up. */

import { http } from "../api/http.ts";
import { bare } from "../words/bidi.ts";
import { t } from "../words/index.ts";
import { recallSession } from "./cookie.ts";
import { setSession, token } from "./session.ts";

function anyOf(words: string): string {
  const list = bare(words).trim().split(/\s+/);
  return list[Math.floor(Math.random() * list.length)] ?? "";
}

async function makeGuest(chosen?: string): Promise<void> {
  // A new guest would take the place of one whom only the cookie remembers.
  await recallSession();
  if (token.peek()) return;
  const madeUp = t("web-guest-name", {
    stone: anyOf(t("web-guest-stones")),
    beast: anyOf(t("web-guest-beasts")),
  });
  const session = await http("POST", "/api/v1/guests", { body: { name: chosen ?? bare(madeUp) } });
  // Another tab may have made one meanwhile, and may already have it seated.
  if (!token.peek()) setSession(session);
}

let making: Promise<void> | undefined;

export async function ensurePlayer(name?: string): Promise<void> {
  if (token.peek()) return;
  making ??= makeGuest(name).finally(() => {
    making = undefined;
  });
  await making;
}
