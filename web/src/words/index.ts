/** Everything that the client says, from the Fluent catalogue in `words/`. */

import { type ComponentChildren, h, isValidElement, type JSX } from "preact";
import type { Marked, Plain } from "../../generated/messages.d.ts";
import { isolatedIn } from "./bidi.ts";
import { FENCE, Fenced, type Sentence, words } from "./bundle.ts";

export type { Sentence };

/** What a message can show. An array is a list: "a, b and c". */
export type Arg = string | number | Sentence | readonly Arg[];

/** Puts an element round words of the message: those of the attribute that has the argument's name. */
type Wrap = (text: string) => JSX.Element;

type Texts = Plain<Arg>;
type Rich = Plain<Arg | JSX.Element> & Marked<Arg | JSX.Element, Wrap>;

/** The key of a message that takes no arguments, for tables of them. */
export type Key = { [K in keyof Texts]: Texts[K] extends [] ? K : never }[keyof Texts];

function format(sentence: Sentence, attribute?: string): string {
  return words.value.format(sentence, attribute);
}

/** A message as text. */
export function t<K extends keyof Texts>(key: K, ...args: Texts[K]): string;
export function t(key: string, args?: Sentence["args"]): string {
  return format({ key, args });
}

/** A message with elements in it: arguments that are or make one, and whatever is in `BOLD()`. */
export function rich<K extends keyof Rich>(key: K, ...args: Rich[K]): ComponentChildren;
export function rich(key: string, given: Sentence["args"] = {}): ComponentChildren {
  const fenced = Object.entries(given).map(([name, value]) => [
    name,
    typeof value === "function" || isValidElement(value) ? new Fenced(name) : value,
  ]);
  const sentence = { key, args: Object.fromEntries(fenced) };
  function elementOf(part: string): ComponentChildren {
    if (part.startsWith("*")) return h("b", null, part.slice(1));
    const value = given[part] as Wrap | JSX.Element;
    return typeof value === "function" ? value(format(sentence, part)) : value;
  }
  return format(sentence)
    .split(FENCE)
    .map((part, i) => (i % 2 ? elementOf(part) : part));
}

/** What the server said. Its own `text` serves if it is too old to send a sentence, or too new for us. */
export function tell(sentence: Sentence | null | undefined, text: string): string {
  try {
    return sentence ? format(sentence) : isolated(text);
  } catch {
    return isolated(text);
  }
}

/** A name or notation that keeps its own direction among the page's words. A message's arguments do already. */
export function isolated(text: string): string {
  return isolatedIn(words.value.language.direction, text);
}

/** A list with no "and". */
export function commas(items: readonly string[]): string {
  return items.length > 0
    ? items.reduce((first, second) => t("list-comma", { first, second }))
    : "";
}

/** Whether the page is mirrored, as it is for Arabic. */
export function isMirrored(): boolean {
  return words.value.language.direction === "rtl";
}
