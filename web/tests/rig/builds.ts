/** A second release of the client, for a server's `--web-dir`. */

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Page } from "@playwright/test";
import type { Server } from "./programs.ts";

/** Each file, by its path. */
export type Build = Map<string, Buffer>;

const NAMED = /<meta name="release" content="([^"]+)">/;

/** The client that `server` has. */
export async function buildOf(server: Server): Promise<Build> {
  const build: Build = new Map();
  async function take(path: string): Promise<void> {
    build.set(path, Buffer.from(await (await fetch(server.address + path)).arrayBuffer()));
  }
  await Promise.all(["index.html", "sw.js", "manifest.webmanifest", "icon-192.png"].map(take));
  await take(nameOf(build));
  await Promise.all(JSON.parse(String(build.get(nameOf(build)))).map(take));
  return build;
}

export function nameOf(build: Build): string {
  return String(build.get("index.html")).match(NAMED)?.[1] ?? "";
}

/** A copy in which every script, and so the release, has another name. */
export function successor(build: Build, mark: string): Build {
  const changing = [...build.keys()].filter((path) => /^assets\/(.*\.js|release-.*)$/.test(path));
  const names = new Set(changing.map((path) => path.slice("assets/".length)));
  const renamed = (text: string): string =>
    text.replace(/[\w.-]+\.(js|json)\b/g, (name) =>
      names.has(name) ? name.replace(/\.\w+$/, `${mark}$&`) : name,
    );
  return new Map(
    [...build].map(([path, bytes]) => [
      renamed(path),
      /\.(html|js|json)$/.test(path) ? Buffer.from(renamed(String(bytes))) : bytes,
    ]),
  );
}

/** A copy as releases were before they had names, when the worker kept nothing. */
export function nameless(build: Build): Build {
  return new Map(build)
    .set("index.html", Buffer.from(String(build.get("index.html")).replace(NAMED, "")))
    .set("sw.js", Buffer.from('addEventListener("install", () => skipWaiting());'));
}

export function install(build: Build, folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, bytes] of build) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

/** The release that the page runs, or null in the midst of a reload. */
export function running(page: Page): Promise<string | null> {
  const name = (): string | null =>
    document.querySelector("main") &&
    (document.querySelector<HTMLMetaElement>("meta[name=release]")?.content ?? "");
  return page.evaluate(name).catch(() => null);
}

/** The paths of all that the worker for `root` has kept, under that root. */
export function kept(page: Page, root = "/"): Promise<string[]> {
  return page.evaluate(async (path) => {
    const held = await (await caches.open(`lozenge:${path}`)).keys();
    return held.map(({ url }) => new URL(url).pathname.slice(path.length)).sort();
  }, root);
}
