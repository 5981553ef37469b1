/** Makes a guest when one is first needed, so that nobody has to sign up. */

import { http } from "../api/http.ts";
import { recallSession } from "./cookie.ts";
import { setSession, token } from "./session.ts";

const STONES = "Amber Azure Cobalt Coral Garnet Indigo Ivory Jade Jasper Onyx Opal Saffron Topaz";
const BEASTS = "Crane Falcon Fennec Finch Gazelle Heron Hoopoe Ibex Ibis Lynx Oryx Otter Swift";

function anyOf(words: string): string {
  const list = words.split(" ");
  return list[Math.floor(Math.random() * list.length)] ?? "";
}

async function makeGuest(): Promise<void> {
  // A new guest would take the place of one whom only the cookie remembers.
  await recallSession();
  if (token.peek()) return;
  const name = `${anyOf(STONES)} ${anyOf(BEASTS)}`;
  const session = await http("POST", "/api/v1/guests", { body: { name } });
  // Another tab may have made one meanwhile, and may already have it seated.
  if (!token.peek()) setSession(session);
}

let making: Promise<void> | undefined;

export async function ensurePlayer(): Promise<void> {
  if (token.peek()) return;
  making ??= makeGuest().finally(() => {
    making = undefined;
  });
  await making;
}
