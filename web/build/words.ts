/**
 * Bundles each file of the catalogue with the code that names its keys, so that a page which loads
 * late brings its own words. `words:NAME` is one file, and `words:shared` all that the server may send
 * to any page.
 */

import { resolve } from "node:path";
import { Resource, serialize } from "@fluent/syntax";
import { normalizePath, type Plugin } from "vite";
import { keyOf, keysNamedIn, readCatalogue, type WordsFile } from "./catalogue.ts";
import { Needs } from "./message-needs.ts";

const SOURCE = normalizePath(resolve("src"));

/** The shared files that only late pages need, and import by name. */
const LATE = ["coach"];

function importsOf(files: (WordsFile | undefined)[]): string {
  return [...new Set(files)].map((file) => (file ? `import "words:${file.name}";` : "")).join("");
}

export function words(): Plugin {
  let files: WordsFile[] = [];
  let homes = new Map<string, WordsFile>();

  function moduleOf(file: WordsFile): string {
    const references = file.entries.flatMap((entry) => [...new Needs(entry).references]);
    const others = references.map((key) => homes.get(key)).filter((home) => home !== file);
    const bare = file.entries.map((entry) => Object.assign(entry.clone(), { comment: null }));
    const text = JSON.stringify(serialize(new Resource(bare), {}));
    return `${importsOf(others)}import { learn } from "${SOURCE}/words/bundle.ts"; learn(${text});`;
  }

  return {
    name: "words",
    enforce: "pre",
    buildStart(): void {
      files = readCatalogue();
      homes = new Map(files.flatMap((file) => file.entries.map((entry) => [keyOf(entry), file])));
      for (const { path } of files) this.addWatchFile(path);
    },
    resolveId: (id) => (id.startsWith("words:") ? `\0${id}` : null),
    load(id): string | null {
      if (!id.startsWith("\0words:")) return null;
      if (id === "\0words:shared")
        return importsOf(files.filter(({ shared, name }) => shared && !LATE.includes(name)));
      const file = files.find(({ name }) => id === `\0words:${name}`);
      return file ? moduleOf(file) : this.error(`the catalogue has no file for ${id.slice(1)}`);
    },
    transform(code, id): { code: string; map: null } | null {
      if (!id.startsWith(SOURCE) || !/\.tsx?$/.test(id)) return null;
      const needed = keysNamedIn(code).map((key) => homes.get(key));
      return { code: `${code}\n${importsOf(needed)}`, map: null };
    },
  };
}
