/** Makes a guest when one is first needed, so that nobody has to sign up. */

import { http } from "../api/http.ts";
import type { Session } from "../api/types.ts";
import { setSession, token } from "./session.ts";

const STONES = "Amber Azure Cobalt Coral Garnet Indigo Ivory Jade Jasper Onyx Opal Saffron Topaz";
const BEASTS = "Crane Falcon Fennec Finch Gazelle Heron Hoopoe Ibex Ibis Lynx Oryx Otter Swift";

function anyOf(words: string): string {
  const list = words.split(" ");
  return list[Math.floor(Math.random() * list.length)] ?? "";
}

let making: Promise<void> | undefined;

export async function ensurePlayer(): Promise<void> {
  if (token.peek()) return;
  making ??= http<Session>("POST", "guests", { name: `${anyOf(STONES)} ${anyOf(BEASTS)}` })
    .then((session) => {
      // Another tab may have made one meanwhile, and may already have it seated.
      if (!token.peek()) setSession(session);
    })
    .finally(() => {
      making = undefined;
    });
  await making;
}
