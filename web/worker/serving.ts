/** Answering for the app's pages and files from the cache, and from the server where that has none. */

import { absolute, CACHE, ROOT } from "./scope.ts";

/** The first segments of the pages' addresses, which the build takes from `app/places.ts`. */
declare const APP_SECTIONS: string[];

export function isAsset({ method, url }: Request): boolean {
  return method === "GET" && url.startsWith(absolute("assets/"));
}

export function isPage({ method, mode, url }: Request): boolean {
  if (method !== "GET" || mode !== "navigate" || !url.startsWith(ROOT)) return false;
  const [section = ""] = url.slice(ROOT.length).toLowerCase().split(/[/?#]/);
  return APP_SECTIONS.includes(section);
}

/** A browser may refuse the cache, as some do in a private window. */
function kept(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

export async function keptAsset(request: Request): Promise<Response> {
  return (await kept(request.url)) ?? fetch(request);
}

export async function keptPage(request: Request): Promise<Response> {
  return (await kept(ROOT)) ?? fetch(request);
}
