/** The app's root URL, from which every other derives, so that any sub-path of a proxy works. */

export const BASE: URL = new URL(document.baseURI);

// The server's base is relative to the first page, and would drift as the address changes.
document.querySelector("base")?.setAttribute("href", BASE.href);

/** The absolute URL of a path under the app's root. */
export function absolute(path: string): string {
  return new URL(path, BASE).href;
}

export type Query = Record<string, string | number | null | undefined>;

/** A path with a query, from which empty values are left out. */
export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  const text = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return text ? `${path}?${text}` : path;
}
