/** The page's side of the service worker: starting it, and telling it what to keep. */

import { absolute, BASE } from "../app/base.ts";
import type { Kept, Wish } from "./wish.ts";

/** The first page has the network to itself for this long, unless it is touched. */
const SETTLING_MS = 4000;
const PATIENCE_MS = 10_000;

/** The release that this page is of. */
export const RELEASE = document.querySelector<HTMLMetaElement>("meta[name=release]")?.content ?? "";

/** Plain HTTP has no workers. */
export const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

/** One who only looks at the first page, once, downloads nothing more. */
let whole = !!workers?.controller;

/** Another server on this origin may have a worker whose scope includes ours. */
export async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await workers?.getRegistration(BASE).catch(() => undefined);
  return found?.scope === BASE.href ? found : undefined;
}

export async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const made = await navigator.serviceWorker.register(absolute("sw.js"));
  const coming = made.installing ?? made.waiting;
  while (coming && !made.active && coming.state !== "redundant")
    await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
  return made;
}

/** Has the worker take up the server's release. It resolves to undefined if no answer comes in time. */
export async function keep(): Promise<Kept | undefined> {
  const worker = (await registration())?.active;
  if (!worker) return null;
  const used = performance.getEntriesByType("resource").map(({ name }) => name);
  const wish: Wish = { release: RELEASE, language: document.documentElement.lang, whole, used };
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ keep: wish }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, PATIENCE_MS);
  });
}

export function startWorker(): void {
  if (!workers) return;
  const start = (): void => void activeWorker().then(keep, () => {});
  const settling = setTimeout(start, SETTLING_MS);
  const touched = (): void => {
    clearTimeout(settling);
    whole = true;
    start();
  };
  for (const event of ["pointerdown", "keydown", "appinstalled"])
    addEventListener(event, touched, { once: true });
  // The worker that was asked may have been an older one, which keeps nothing.
  workers.oncontrollerchange = keep;
  new MutationObserver(keep).observe(document.documentElement, { attributeFilter: ["lang"] });
}
