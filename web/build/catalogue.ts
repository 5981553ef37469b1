/** Reads the English files of the Fluent catalogue that the browser uses: its own, and the shared ones. */

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Junk, Message, parse, Term } from "@fluent/syntax";

const ENGLISH = resolve("../words/en");

export type Entry = Message | Term;

export interface WordsFile {
  /** Its path in the language's folder, without the ending: `combat` or `browser/match`. */
  name: string;
  path: string;
  shared: boolean;
  entries: Entry[];
}

export function keyOf(entry: Entry): string {
  return entry instanceof Term ? `-${entry.id.name}` : entry.id.name;
}

/** A file's entries, without their comments, and a line on each part of it that is not Fluent. */
export function readFluent(path: string): { entries: Entry[]; faults: string[] } {
  const text = readFileSync(path, "utf8").replace(/^\ufeff/, "");
  const { body } = parse(text, { withSpans: false });
  const entries = body.filter((entry) => entry instanceof Message || entry instanceof Term);
  for (const entry of entries) entry.comment = null;
  const faults = body
    .filter((entry) => entry instanceof Junk)
    .map((junk) => `${path}: ${junk.annotations[0]?.message}:\n${junk.content}`);
  return { entries, faults };
}

function read(name: string): WordsFile {
  const path = join(ENGLISH, `${name}.ftl`);
  const { entries, faults } = readFluent(path);
  if (faults[0]) throw new Error(faults[0]);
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
