/**
 * Finding out over HTTP that the server is back. A socket cannot be used to ask: Firefox delays each
 * new one by half as much again as the last that failed, up to a minute.
 */

import { signal } from "@preact/signals";
import { urlOf } from "./routes.ts";

/** After an outage a clock gets 3 s for reconnecting, which must cover this and the greeting. */
const EVERY_MS = 1000;
const PATIENCE_MS = 5000;

/** Why there is no connection, once that is known. A browser that thinks it is online may be wrong. */
export const outage = signal<"offline" | "server" | null>(null);

/** Asks until the server answers, and then calls `back`. The function that this returns gives up. */
export function whenServerAnswers(firstWaitMs: number, back: () => void): () => void {
  let wanted = true;
  let timer = window.setTimeout(probe, firstWaitMs);
  if (!navigator.onLine) outage.value = "offline";

  function giveUp(): void {
    wanted = false;
    clearTimeout(timer);
    outage.value = null;
  }

  async function probe(): Promise<void> {
    // The next does not wait for this one, which may hang. The random part spreads a crowd out.
    timer = window.setTimeout(probe, EVERY_MS * (0.5 + Math.random() / 2));
    const request: RequestInit = { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) };
    const answer = await fetch(urlOf("/healthz"), request).catch(() => null);
    if (!wanted) return;
    // A proxy whose server is away answers 502 or 504.
    if (!answer || answer.status >= 500) {
      outage.value = navigator.onLine ? "server" : "offline";
      return;
    }
    giveUp();
    back();
  }

  return giveUp;
}
