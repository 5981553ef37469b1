/** Reads the files of the Fluent catalogue that the browser uses: its own, and the shared ones. */

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Junk, Message, parse, Term } from "@fluent/syntax";

const ENGLISH = resolve("../words/en");

export interface WordsFile {
  /** Its path in the language's folder, without the ending: `combat` or `browser/match`. */
  name: string;
  path: string;
  shared: boolean;
  entries: (Message | Term)[];
}

export function keyOf(entry: Message | Term): string {
  return entry instanceof Term ? `-${entry.id.name}` : entry.id.name;
}

function read(name: string): WordsFile {
  const path = join(ENGLISH, `${name}.ftl`);
  const { body } = parse(readFileSync(path, "utf8"), { withSpans: false });
  const junk = body.find((entry) => entry instanceof Junk);
  if (junk) throw new Error(`${path}: ${junk.annotations[0]?.message}:\n${junk.content}`);
  const entries = body.filter((entry) => entry instanceof Message || entry instanceof Term);
  return { name, path, shared: !name.startsWith("browser/"), entries };
}

export function readCatalogue(): WordsFile[] {
  return ["", "browser/"]
    .flatMap((folder) => readdirSync(join(ENGLISH, folder)).map((file) => folder + file))
    .filter((file) => file.endsWith(".ftl") && !file.startsWith("terminal"))
    .sort()
    .map((file) => read(file.slice(0, -".ftl".length)));
}

/**
 * The string literals of a module that may be keys. Keys are always written whole, which is how the
 * bundler knows the words that a module needs, and the check those that none does.
 */
export function keysNamedIn(code: string): string[] {
  return code.match(/(?<=(?<!class=)")[a-z]+(?:-[a-z0-9]+)+(?=")/g) ?? [];
}
