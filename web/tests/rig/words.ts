/** The catalogue as a test reads it, so that correcting a translation breaks no test. */

import { keyOf, readCatalogue } from "../../build/catalogue.ts";
import { packOf } from "../../build/packs.ts";
import { languageOf, readTranslations } from "../../build/translations.ts";
import { bare } from "../../src/words/bidi.ts";
import { type Sentence, Words } from "../../src/words/bundle.ts";

const ENGLISH = new Map(
  readCatalogue().flatMap(({ entries }) => entries.map((entry) => [keyOf(entry), entry])),
);

export const LANGUAGES = [languageOf("en", ENGLISH), ...readTranslations(ENGLISH, () => {})];

export type Say = (key: string, args?: Sentence["args"]) => string;

/** A language's messages, without isolates. One that it does not translate is an error. */
export function speaker(tag: string): Say {
  const language = LANGUAGES.find((it) => it.tag === tag);
  if (!language) throw new Error(`there is no translation for ${tag}`);
  const words = new Words(language, `${tag}-u-nu-latn`);
  const { own } = packOf(new Set(ENGLISH.keys()), language.entries, ENGLISH);
  words.learn({ own, english: "" });
  return (key, args) => bare(words.format({ key, args }));
}

/** Matches some words whatever their case, and whatever isolates the page has put among them. */
export function reading(text: string): RegExp {
  const letters = [...text].map((letter) => letter.replace(/[$()*+.?[\\\]^{|}]/, "\\$&"));
  return new RegExp(letters.join("[\\u2066-\\u2069]*"), "i");
}
