/** The page that the address names, and moving between pages without loading anew. */

import { signal } from "@preact/signals";
import { absolute, BASE, type Query, withQuery } from "./base.ts";

export interface Route {
  /** The path's segments below the app's root. */
  parts: string[];
  query: URLSearchParams;
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function read(): Route {
  const parts = location.pathname.slice(BASE.pathname.length).split("/").filter(Boolean);
  return { parts: parts.map(decode), query: new URLSearchParams(location.search) };
}

export const route = signal<Route>(read());

export function focusPage(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}

/** Goes to a page, which the back button then leaves. */
export function go(path: string): void {
  history.pushState(null, "", absolute(path));
  route.value = read();
  scrollTo(0, 0);
  focusPage();
}

/** Goes to a page in place of this one, so that the back button skips this one. */
export function redirect(path: string): void {
  history.replaceState(null, "", absolute(path));
  route.value = read();
}

/** Changes some of this page's query, and leaves the rest. */
export function amendQuery(changes: Query): void {
  redirect(withQuery(location.pathname, { ...Object.fromEntries(route.peek().query), ...changes }));
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.hasAttribute("download")) return;
  if (!link.href.startsWith(BASE.href) || link.href.startsWith(absolute("api/"))) return;
  event.preventDefault();
  if (link.href === location.href) redirect(link.href);
  else go(link.href);
}

export function startRouter(): void {
  // A path that began with two slashes would be taken for another host's address.
  const tidy = location.pathname.replace(/\/{2,}/g, "/");
  if (tidy !== location.pathname) redirect(tidy + location.search + location.hash);
  addEventListener("click", followLink);
  addEventListener("popstate", () => {
    route.value = read();
    focusPage();
  });
}
