/** The catalogue as TypeScript, so that a missing key or a wrong argument fails `tsc`. */

import { Message } from "@fluent/syntax";
import type { WordsFile } from "../build/catalogue.ts";
import { Needs } from "../build/message-needs.ts";

const COUNT = /^(zero|one|two|few|many|other|-?[\d.]+)$/;

/** What an argument must be, going by the variants that it chooses between. */
function typeOf(variants: string[]): string {
  if (variants.length === 0) return "Shown";
  if (variants.every((name) => COUNT.test(name))) return "number";
  if (variants.every((name) => name === "yes" || name === "no")) return "boolean";
  if (variants.includes("other")) return "string";
  return variants.map((name) => JSON.stringify(name)).join(" | ");
}

export function messageTypes(files: WordsFile[]): string {
  const all = files.flatMap(({ entries }) => entries.filter((entry) => entry instanceof Message));
  const needs = new Map(all.map((message) => [message.id.name, new Needs(message)]));

  /** A message hands its arguments on to those that it quotes. */
  function withQuoted(key: string): Needs[] {
    const keys = new Set([key]);
    for (const quoting of keys)
      for (const quoted of needs.get(quoting)?.references ?? []) keys.add(quoted);
    return [...keys].flatMap((each) => needs.get(each) ?? []);
  }

  const [plain, marked]: [string[], string[]] = [[], []];
  for (const { id, attributes } of all.filter(({ value }) => value)) {
    const parts = withQuoted(id.name);
    const variables = new Map<string, string[]>();
    for (const [name, variants] of parts.flatMap((part) => [...part.variables]))
      variables.set(name, [...new Set([...(variables.get(name) ?? []), ...variants])]);
    const wraps = (name: string): boolean => attributes.some((text) => text.id.name === name);
    const fields = [...variables].map(
      ([name, variants]) => `"${name}": ${wraps(name) ? "Wrap" : typeOf(variants)}`,
    );
    const isMarked =
      [...variables.keys()].some(wraps) || parts.some(({ functions }) => functions.has("BOLD"));
    const args = fields.length > 0 ? `[args: { ${fields.join("; ")} }]` : "[]";
    (isMarked ? marked : plain).push(`  "${id.name}": ${args};\n`);
  }
  return `// Written by \`npm run words\` from the catalogue.
export interface Plain<Shown> {\n${plain.join("")}}
export interface Marked<Shown, Wrap> {\n${marked.join("")}}
`;
}
