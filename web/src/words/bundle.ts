/** The messages that have been loaded, and how one is filled in. */

import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";

/** The catalogue's English is British, which puts no comma before a list's "and". */
const LOCALE = "en-GB";

/** Fences off the parts of a message that become elements. It is no character, so no text needs it. */
export const FENCE = "\ufdd0";

/** A key and its arguments, as the server sends them. A newer one may send new kinds of argument. */
export interface Sentence {
  key: string;
  args?: Record<string, unknown>;
}

/** Holds the place of an argument that is an element. */
export class Fenced {
  constructor(readonly name: string) {}
}

const bundle = new FluentBundle(LOCALE, {
  useIsolating: false,
  functions: {
    BOLD([value]) {
      const text =
        value instanceof FluentNumber ? value.value.toLocaleString(LOCALE, value.opts) : value;
      return `${FENCE}*${text}${FENCE}`;
    },
  },
});

const LIST = new Intl.ListFormat(LOCALE);

/** Takes in a file of the catalogue. The bundler writes the calls. */
export function learn(file: string): void {
  bundle.addResource(new FluentResource(file));
}

function isSentence(value: unknown): value is Sentence {
  return typeof value === "object" && value !== null && "key" in value;
}

function variableOf(value: unknown): FluentVariable {
  // A rating is 1500, as the server and the terminal write it, and not 1,500.
  if (typeof value === "number") return new FluentNumber(value, { useGrouping: false });
  if (typeof value === "boolean") return value ? "yes" : "no";
  return textOf(value);
}

function textOf(value: unknown): string {
  if (typeof value === "string") return value.replaceAll(FENCE, "");
  if (typeof value === "number") return String(value);
  if (value instanceof Fenced) return FENCE + value.name + FENCE;
  if (Array.isArray(value)) return LIST.format(value.map(textOf));
  if (isSentence(value)) return format(value);
  throw new TypeError(typeof value);
}

/** The sentence, or an attribute of it. Throws if a message or an argument is missing at any depth. */
export function format({ key, args = {} }: Sentence, attribute?: string): string {
  const message = bundle.getMessage(key);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!pattern) throw new ReferenceError(key);
  const variables = Object.entries(args).map(([name, value]) => [name, variableOf(value)]);
  return bundle.formatPattern(pattern, Object.fromEntries(variables));
}
