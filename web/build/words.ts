/**
 * Writes each language's packs as `assets/words/TAG/PACK-HASH.json`, and has each `import()` wait for
 * those that its code needs. `words:languages` lists the languages and their files.
 */

import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { normalizePath, type Plugin, type Rollup } from "vite";
import { keyOf, keysNamedIn, readCatalogue, type WordsFile } from "./catalogue.ts";
import { divide, packOf } from "./packs.ts";
import { languageOf, readTranslations, translationPaths } from "./translations.ts";

const SOURCE = normalizePath(resolve("src"));
const LANGUAGES = "words:languages";

/** What is known only once every module has been read is left as a name, and filled in at the end. */
const BLANK = /__WORDS_(LANGUAGES|\d+)__/g;
const LATE_IMPORT = /\bimport\(\s*"(\.[^"]+)"\s*\)/g;

/** Some modules, and all that they import at once. */
function closureOf(context: Rollup.PluginContext, id: string): string[] {
  if (!context.getModuleInfo(id)) context.error(`${id} is no part of the client`);
  const all = new Set([id]);
  for (const each of all)
    for (const imported of context.getModuleInfo(each)?.importedIds ?? []) all.add(imported);
  return [...all];
}

export function words(): Plugin {
  let files: WordsFile[] = [];
  const sources = new Map<string, string>();
  /** The modules that are imported late, by their numbers in the blanks. */
  const late: string[] = [];
  const blanks = new Map<string, unknown>();

  function emitLanguages(context: Rollup.PluginContext, packs: Map<string, Set<string>>): object[] {
    const english = new Map(files.flatMap(({ entries }) => entries.map((it) => [keyOf(it), it])));
    const translations = readTranslations(english, (fault) => context.warn(fault));
    return [languageOf("en", english), ...translations].map(({ entries, ...language }) => {
      const hashes = Array.from(packs, ([name, keys]) => {
        const source = JSON.stringify(packOf(keys, entries, english));
        const hash = createHash("sha256").update(source).digest("base64url").slice(0, 8);
        const fileName = `assets/words/${language.tag}/${name}-${hash}.json`;
        context.emitFile({ type: "asset", fileName, source });
        return [name, fileName];
      });
      return { ...language, files: Object.fromEntries(hashes) };
    });
  }

  return {
    name: "words",
    buildStart(): void {
      files = readCatalogue();
      for (const path of [...files.map((file) => file.path), ...translationPaths()])
        this.addWatchFile(path);
    },
    resolveId: (id) => (id === LANGUAGES ? `\0${id}` : null),
    load: (id) => (id === `\0${LANGUAGES}` ? "export default __WORDS_LANGUAGES__;" : null),

    transform(code, id): { code: string; map: null } | null {
      if (!id.startsWith(SOURCE) || !/\.tsx?$/.test(id)) return null;
      sources.set(id, code);
      const waiting = code.replace(LATE_IMPORT, (call, path) => {
        const number = late.push(normalizePath(resolve(id, "..", path))) - 1;
        return `__withWords(${call}, __WORDS_${number}__)`;
      });
      const helper = `import { withWords as __withWords } from "${SOURCE}/words/packs.ts";`;
      return waiting === code ? null : { code: `${waiting}\n${helper}`, map: null };
    },

    renderStart(): void {
      const codeOf = (ids: string[]): string => ids.map((id) => sources.get(id) ?? "").join("\n");
      const packs = divide(
        files,
        (module) => keysNamedIn(codeOf(closureOf(this, `${SOURCE}/${module}`))),
        keysNamedIn(codeOf([...sources.keys()])),
      );
      blanks.set("LANGUAGES", emitLanguages(this, packs));

      const atFirst = new Set(closureOf(this, `${SOURCE}/main.tsx`));
      for (const [number, id] of late.entries()) {
        if (!this.getModuleInfo(id)) continue;
        const code = codeOf(closureOf(this, id).filter((each) => !atFirst.has(each)));
        const named = keysNamedIn(code);
        const tells = /\btell\(/.test(code);
        const needed = [...packs].filter(
          ([name, keys]) => named.some((key) => keys.has(key)) || (tells && name === "play"),
        );
        blanks.set(
          String(number),
          needed.map(([name]) => name).filter((name) => name !== "first"),
        );
      }
    },
    renderChunk: (code) => ({
      code: code.replace(BLANK, (_, name) => JSON.stringify(blanks.get(name))),
      map: null,
    }),
  };
}
