/** Coming to the release that the server has, by a reload at a moment when nothing is lost by it. */

import { effect } from "@preact/signals";
import { reconnecting } from "../api/connection.ts";
import { BASE } from "../app/base.ts";
import { missingParts } from "./holds.ts";
import { isAtLeisure, watchLeisure } from "./leisure.ts";
import { keep, RELEASE, workers } from "./worker.ts";

const TICK_MS = 500;
const EVERY_MS = 300_000;
const RETRY_MS = 15_000;
/** So many answers in a row must name a release, which few do while a proxy's nodes have two. */
const AGREEING = 4;
/** A tab makes the same change of release only once in this time, so no reload can be part of a loop. */
const REST_MS = 600_000;

/** When to look next. */
let due = 0;

export function lookSoon(): void {
  due = 0;
}

/** It is "" for a server from before releases had names. */
async function served(): Promise<string> {
  const answer = await fetch(BASE, { cache: "no-store", signal: AbortSignal.timeout(RETRY_MS) });
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  if (!answer.ok || !page.getElementById("app")) throw new Error();
  return page.querySelector<HTMLMetaElement>("meta[name=release]")?.content ?? "";
}

function isFree(): boolean {
  return !reconnecting.peek() && isAtLeisure(missingParts.peek() > 0);
}

/** Resolves to the time until the next look. */
async function renew(): Promise<number> {
  const next = await served();
  // Chromium never fetches a script again that has failed once, so a missing part takes a reload too.
  if (next === RELEASE && !missingParts.peek()) {
    void keep();
    return EVERY_MS;
  }
  const change = `lozenge:${BASE.pathname}:${RELEASE}>${next}`;
  const rest = Number(sessionStorage.getItem(change)) + REST_MS - Date.now();
  if (rest > 0) return Math.min(rest, EVERY_MS);
  for (let asked = 1; asked < AGREEING; asked++) if ((await served()) !== next) return RETRY_MS;
  const kept = await keep();
  if (next && kept !== null && kept !== next) return RETRY_MS;
  if (!isFree()) return 0;
  sessionStorage.setItem(change, String(Date.now()));
  location.reload();
  return EVERY_MS;
}

export function startRenewal(): void {
  watchLeisure();
  effect(() => {
    if (reconnecting.value || missingParts.value) lookSoon();
  });
  document.addEventListener("visibilitychange", lookSoon);
  // A page that the server has just sent is of its release.
  if (!workers?.controller) due = Date.now() + EVERY_MS;

  async function tick(): Promise<void> {
    if (Date.now() >= due && isFree()) {
      due = Number.POSITIVE_INFINITY;
      const wait = await renew().catch(() => RETRY_MS);
      due = Math.min(due, Date.now() + wait);
    }
    setTimeout(tick, TICK_MS);
  }
  void tick();
}
