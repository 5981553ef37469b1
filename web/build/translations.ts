/** Reads `words/translations/`, and keeps of each file the messages that can stand in for the English. */

import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Language } from "../src/words/bundle.ts";
import { type Entry, keyOf, readFluent } from "./catalogue.ts";
import { Needs } from "./message-needs.ts";

export const TRANSLATIONS = resolve("../words/translations");

export type Entries = ReadonlyMap<string, Entry>;

export interface Translation extends Language {
  entries: Entries;
}

/** Some keys, and those that their entries quote at any depth. */
export function withQuoted(keys: Iterable<string>, entries: Entries): Set<string> {
  const all = new Set(keys);
  for (const key of all) {
    const entry = entries.get(key);
    if (entry) for (const quoted of new Needs(entry).references) all.add(quoted);
  }
  return all;
}

/** The arguments and functions that a message uses, itself or through those that it quotes. */
function usesOf(key: string, entries: Entries): string[] {
  return [...withQuoted([key], entries)].flatMap((each) => {
    const entry = entries.get(each);
    if (!entry) return [];
    const { variables, functions } = new Needs(entry);
    // A term's variables come from the message that quotes it, and not from the caller.
    const given = each.startsWith("-") ? [] : [...variables.keys()];
    return [...given.map((name) => `$${name}`), ...[...functions].map((name) => `${name}()`)];
  });
}

function partsOf(entry: Entry): string[] {
  const key = keyOf(entry);
  return [...(entry.value ? [key] : []), ...entry.attributes.map(({ id }) => `${key}.${id.name}`)];
}

/** Why a translated entry could fail where the English would not. */
function faultOf(entry: Entry, own: Entries, english: Entries): string | undefined {
  const key = keyOf(entry);
  const { references, parts } = new Needs(entry);
  const there = [...references].flatMap((quoted) => own.get(quoted) ?? []).flatMap(partsOf);
  const absent = [...parts].find((part) => !there.includes(part));
  if (absent) return `quotes ${absent}, which is missing or faulty`;
  if (withQuoted(references, own).has(key)) return "quotes itself";

  const original = english.get(key);
  if (!original) return undefined;
  const lacking = partsOf(original).find((part) => !partsOf(entry).includes(part));
  if (lacking) return `lacks ${lacking}`;
  const offered = usesOf(key, english);
  const foreign = usesOf(key, own).find((use) => !offered.includes(use));
  return foreign && `uses ${foreign}, which the English does not`;
}

function soundEntries(path: string, english: Entries, warn: (fault: string) => void): Entries {
  const { entries, faults } = readFluent(path);
  for (const fault of faults) warn(fault);
  // Of two entries with one key the first counts, as it does in Rust.
  const own = new Map(entries.toReversed().map((entry) => [keyOf(entry), entry]));
  // An entry that is left out takes with it those that quote it.
  for (let before = 0; before !== own.size; ) {
    before = own.size;
    for (const [key, entry] of own) {
      const fault = faultOf(entry, own, english);
      if (fault && own.delete(key) && english.has(key)) warn(`${path}: ${key} ${fault}`);
    }
  }
  return own;
}

/** What a language says of itself. It is never taken from the English. */
export function languageOf(tag: string, entries: Entries): Translation {
  const text = (key: string): unknown => entries.get(key)?.value?.elements[0]?.value;
  const name = text("language-name") ?? new Intl.DisplayNames(tag, { type: "language" }).of(tag);
  const direction = text("language-direction") === "rtl" ? "rtl" : "ltr";
  return { tag, name: String(name), direction, entries };
}

function isTag(text: string): boolean {
  try {
    return Intl.getCanonicalLocales(text).length > 0;
  } catch {
    return false;
  }
}

export function translationPaths(): string[] {
  const files = existsSync(TRANSLATIONS) ? readdirSync(TRANSLATIONS).sort() : [];
  return files.filter((file) => file.endsWith(".ftl")).map((file) => join(TRANSLATIONS, file));
}

/** No mistake in a translation stops the build: `warn` is told, and the English is used. */
export function readTranslations(english: Entries, warn: (fault: string) => void): Translation[] {
  return translationPaths().flatMap((path) => {
    const tag = basename(path, ".ftl");
    if (isTag(tag) && tag !== "en") return languageOf(tag, soundEntries(path, english, warn));
    warn(`${path}: its name is not the tag of another language, such as fr or pt-BR`);
    return [];
  });
}
