/** Finds keys that are defined twice, misnamed, quoted but missing, or never used. */

import { keyOf, type WordsFile } from "../build/catalogue.ts";
import { Needs } from "../build/message-needs.ts";

/** `named` holds the keys that the source names. */
export function keyFaults(files: WordsFile[], named: Set<string>): string[] {
  const all = files.flatMap((file) =>
    file.entries.map((entry) => ({ file, key: keyOf(entry), quotes: new Needs(entry).references })),
  );
  const first = new Map(all.toReversed().map((entry) => [entry.key, entry]));
  const used = new Set(named);
  for (const key of used) for (const quoted of first.get(key)?.quotes ?? []) used.add(quoted);

  return all.flatMap((entry) => {
    const { file, key, quotes } = entry;
    const faults = [
      first.get(key) !== entry && `is already in ${first.get(key)?.file.name}.ftl`,
      !file.shared && !/^-?web(-[a-z0-9]+)+$/.test(key) && "must be `web-` and kebab-case",
      !file.shared && !used.has(key) && "is never used (a key must be written whole)",
      ...[...quotes].map((quoted) => !first.has(quoted) && `quotes ${quoted}, which is missing`),
    ];
    return faults.flatMap((fault) => (fault ? `${file.path}: ${key} ${fault}` : []));
  });
}
