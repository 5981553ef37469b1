/**
 * Filling the cache with the server's release. Its page goes in last, so a page that is kept always
 * has its files. Those of the release before stay too, for the pages that still run it.
 */

import type { Kept, Wish } from "../src/install/wish.ts";
import { absolute, CACHE, ROOT } from "./scope.ts";

const PATIENCE_MS = 30_000;
const AT_ONCE = 4;
/** In a rolling upgrade, a node of the other release does not have the file. */
const TRIES = 4;

/** The kept page notes in these headers what is kept with it. */
const [RELEASE, EARLIER, LANGUAGE] = ["x-release", "x-earlier", "content-language"];

async function store(cache: Cache, file: string): Promise<void> {
  for (let tried = 0; tried < TRIES; tried++) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const answer = await fetch(absolute(file), { signal, redirect: "error", priority: "low" });
    if (answer.ok) return cache.put(absolute(file), answer);
  }
  throw new Error(`the server does not have ${file}`);
}

async function storeAll(cache: Cache, files: string[]): Promise<void> {
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = files.filter((file) => !held.has(absolute(file)));
  async function fetchOn(): Promise<void> {
    for (let file = missing.pop(); file; file = missing.pop()) await store(cache, file);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchOn));
}

/** A release is named by its list of files. This gives that, and those on it which `language` can use. */
async function filesOf(cache: Cache, release: string, language: string): Promise<string[]> {
  const list = await cache.match(absolute(release), { ignoreVary: true });
  const all: string[] = (await list?.json()) ?? [];
  const isForeign = (file: string): boolean =>
    file.startsWith("assets/words/") && !file.startsWith(`assets/words/${language}/`);
  return [release, ...all.filter((file) => !isForeign(file))];
}

async function prune(cache: Cache, files: string[]): Promise<void> {
  const wanted = new Set([ROOT, ...files.map(absolute)]);
  for (const held of await cache.keys())
    if (!wanted.has(held.url)) await cache.delete(held, { ignoreVary: true });
}

async function noted(): Promise<Headers | undefined> {
  return (await caches.match(ROOT, { cacheName: CACHE }))?.headers;
}

async function renew(wish?: Wish): Promise<void> {
  const before = await noted();
  const language = wish?.language ?? before?.get(LANGUAGE);
  if (!language) return;
  const answer = await fetch(ROOT, {
    cache: "no-store",
    redirect: "manual",
    headers: { "accept-language": language },
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (answer.status >= 500 || answer.status === 429) return;
  const [cache, page] = [await caches.open(CACHE), await answer.text()];
  const release = page.match(/<meta name="release" content="([^"]+)"/)?.[1];
  // What is at our address now, be it a proxy's log-in or another site, must be seen.
  if (!release) return void (await cache.delete(ROOT));

  await storeAll(cache, [release]);
  const files = await filesOf(cache, release, language);
  const whole = wish?.whole || release !== (wish?.release ?? before?.get(RELEASE));
  // Most fonts are for scripts that this reader never meets.
  const isWanted = (file: string): boolean =>
    wish?.used.includes(absolute(file)) || (whole && !file.endsWith(".woff2"));
  await storeAll(cache, files.filter(isWanted));

  const earlier = before?.get(before.get(RELEASE) === release ? EARLIER : RELEASE);
  const headers = new Headers(answer.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  headers.set(RELEASE, release);
  headers.set(LANGUAGE, language);
  if (earlier) headers.set(EARLIER, earlier);
  // It will stand at addresses of any depth.
  const based = page.replace('<base href="./">', () => `<base href="${ROOT}">`);
  await cache.put(ROOT, new Response(based, { headers }));
  await prune(cache, [...files, ...(earlier ? await filesOf(cache, earlier, language) : [])]);
}

/** With no room for the next release, the kept one would be opened for good. */
async function dropAllIfFull(error: Error): Promise<void> {
  if (error.name === "QuotaExceededError") await caches.delete(CACHE);
}

let turn: Promise<unknown> = Promise.resolve();

/** One at a time. Whatever cuts one short leaves the kept page as it was, and the next goes on from there. */
export function keep(wish?: Wish): Promise<Kept> {
  const kept = turn
    .then(() => renew(wish).catch(dropAllIfFull))
    .then(noted)
    .then(
      (headers) => headers?.get(RELEASE) ?? null,
      () => null,
    );
  turn = kept;
  return kept;
}
