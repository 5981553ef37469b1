/** The language that the page is in, its messages, and how one is filled in. */

import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import { signal } from "@preact/signals";
import { type Direction, isolatedIn, keepingNotation, leftToRight } from "./bidi.ts";

/** The catalogue's English is British, which puts no comma before a list's "and". */
export const BRITISH = "en-GB";

/** Fences off the parts of a message that become elements. It is no character, so no text needs it. */
export const FENCE = "\ufdd0";

export interface Language {
  tag: string;
  /** What it calls itself. */
  name: string;
  direction: Direction;
}

/** Some messages as Fluent: those that a language has, and in English those that it lacks. */
export interface Pack {
  own: string;
  english: string;
}

/** A key and its arguments, as the server sends them. A newer one may send new kinds of argument. */
export interface Sentence {
  key: string;
  args?: Record<string, unknown>;
}

/** Holds the place of an argument that is an element. */
export class Fenced {
  constructor(readonly name: string) {}
}

function bundleOf(locale: string, direction: Direction): FluentBundle {
  const transform = direction === "rtl" ? keepingNotation : (text: string) => text;
  return new FluentBundle(locale, {
    // Fluent's own isolates go by the first letter, and so turn round a phrase that is all arguments.
    useIsolating: false,
    transform,
    functions: {
      SHOWN: ([value = ""]) =>
        typeof value === "string" && !value.startsWith(FENCE)
          ? isolatedIn(direction, value)
          : value,
      BOLD([value]) {
        const text =
          value instanceof FluentNumber
            ? value.value.toLocaleString(locale, value.opts)
            : transform(String(value));
        return `${FENCE}*${text}${FENCE}`;
      },
    },
  });
}

/** An argument is isolated where it is shown, and left as it is where it selects a variant. */
function resourceOf(fluent: string): FluentResource {
  return new FluentResource(fluent.replace(/\{ (\$[\w-]+) \}/g, "{ SHOWN($1) }"));
}

function isSentence(value: unknown): value is Sentence {
  return typeof value === "object" && value !== null && "key" in value;
}

/** One language's messages, as far as they have been loaded. */
export class Words {
  readonly #own: FluentBundle;
  readonly #english = bundleOf(BRITISH, "ltr");
  readonly #list: Intl.ListFormat;

  /** `locale` says how numbers and dates are written. */
  constructor(
    readonly language: Language,
    readonly locale: string,
  ) {
    this.#own = bundleOf(locale, language.direction);
    this.#list = new Intl.ListFormat(language.tag === "en" ? BRITISH : locale);
  }

  learn({ own, english }: Pack): void {
    this.#own.addResource(resourceOf(own));
    this.#english.addResource(resourceOf(english));
  }

  /** The sentence, or an attribute of it. Throws if a message or an argument is missing at any depth. */
  format({ key, args = {} }: Sentence, attribute?: string): string {
    const bundle = this.#own.hasMessage(key) ? this.#own : this.#english;
    const message = bundle.getMessage(key);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (!pattern) throw new ReferenceError(key);
    const variables = Object.entries(args).map(([name, value]) => [name, this.#variableOf(value)]);
    const text = bundle.formatPattern(pattern, Object.fromEntries(variables));
    return bundle !== this.#own && this.language.direction === "rtl" ? leftToRight(text) : text;
  }

  #variableOf(value: unknown): FluentVariable {
    // A rating is 1500, as the server and the terminal write it, and not 1,500.
    if (typeof value === "number") return new FluentNumber(value, { useGrouping: false });
    if (typeof value === "boolean") return value ? "yes" : "no";
    return this.#textOf(value);
  }

  #textOf(value: unknown): string {
    if (typeof value === "string") return value.replaceAll(FENCE, "");
    if (typeof value === "number") return String(value);
    if (value instanceof Fenced) return FENCE + value.name + FENCE;
    if (isSentence(value)) return this.format(value);
    if (!Array.isArray(value)) throw new TypeError(typeof value);
    const { direction } = this.language;
    return this.#list.format(value.map((item) => isolatedIn(direction, this.#textOf(item))));
  }
}

/** Whatever reads it while it is drawn is drawn again in another language, and keeps its state. */
export const words = signal(
  // not-words: this has no messages, and stands in only until a language has come.
  new Words({ tag: "en", name: "English", direction: "ltr" }, BRITISH),
);
