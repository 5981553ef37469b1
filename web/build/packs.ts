/** Divides the catalogue into the few packs in which a language is downloaded. */

import { Resource, serialize } from "@fluent/syntax";
import type { Pack } from "../src/words/bundle.ts";
import { keyOf, type WordsFile } from "./catalogue.ts";
import { type Entries, withQuoted } from "./translations.ts";

interface Plan {
  /** It has the keys that these modules name, and those that they import. */
  modules: string[];
  /** It has the messages of these shared files, which the server may send. */
  files: RegExp;
}

/** A key is in the first that claims it, or else in `more`. */
const PLANS: Record<string, Plan> = {
  first: { modules: ["main.tsx"], files: /^(errors|notifications|rules|tournaments)$/ },
  play: {
    modules: ["match/MatchPage.tsx", "match/Lobby.tsx", "games/tomb/Table.tsx", "pages/Create.tsx"],
    files: /^(?!coach$|previews$)/,
  },
  learn: {
    modules: ["learn/Learn.tsx", "learn/Tips.tsx", "review/ReviewPanel.tsx", "puzzles/Solving.tsx"],
    files: /^coach$/,
  },
};

/** The games' names and presets, which any page may show. */
const BILLING = /^[a-z]+-(name$|preset-)/;

/** Each pack's keys. `namedBy` gives those that a module in `src/`, and all that it imports, name. */
export function divide(
  files: WordsFile[],
  namedBy: (module: string) => string[],
  namedAnywhere: string[],
): Map<string, Set<string>> {
  const keysOf = (some: WordsFile[]): string[] => some.flatMap(({ entries }) => entries.map(keyOf));
  const shared = files.filter((file) => file.shared);
  const left = new Set(keysOf(files));
  const take = (keys: string[]): Set<string> => new Set(keys.filter((key) => left.delete(key)));
  const packs = new Map<string, Set<string>>();
  for (const [name, plan] of Object.entries(PLANS)) {
    const sent = keysOf(shared.filter((file) => plan.files.test(file.name)));
    const billings = keysOf(shared).filter((key) => BILLING.test(key));
    packs.set(name, take([...plan.modules.flatMap(namedBy), ...sent, ...billings]));
  }
  return packs.set("more", take(namedAnywhere));
}

/** Some keys in one language, with all that they quote, and in English those that it lacks. */
export function packOf(keys: Set<string>, own: Entries, english: Entries): Pack {
  function text(wanted: string[], entries: Entries): string {
    const all = [...withQuoted(wanted, entries)].flatMap((key) => entries.get(key) ?? []);
    return serialize(new Resource(all), {});
  }
  const translated = [...keys].filter((key) => own.has(key));
  const lacking = [...keys].filter((key) => !own.has(key));
  return { own: text(translated, own), english: text(lacking, english) };
}
