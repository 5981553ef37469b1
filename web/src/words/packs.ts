/** Downloading a language, a pack at a time as the pages come to need them. */

import { absolute } from "../app/base.ts";
import { type Language, type Pack, Words, words } from "./bundle.ts";

/** A phone that changes network can leave a request hanging for minutes. */
const PATIENCE_MS = 30_000;

export interface Offered extends Language {
  /** Each pack's path. */
  files: Record<string, string>;
}

/** The packs that the code which has been asked for needs. */
const needed = new Set(["first"]);

class Download {
  readonly words: Words;
  readonly #packs = new Map<string, Promise<void>>();

  constructor(
    readonly language: Offered,
    locale: string,
  ) {
    this.words = new Words(language, locale);
  }

  /** Resolves once it has these packs. One that fails is asked for anew the next time. */
  async have(names: string[]): Promise<void> {
    for (const name of names) if (!this.#packs.has(name)) this.#packs.set(name, this.#get(name));
    await Promise.all(names.map((name) => this.#packs.get(name)));
  }

  async #get(name: string): Promise<void> {
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const answer = await fetch(absolute(this.language.files[name] ?? ""), { signal });
      if (!answer.ok) throw new Error(answer.statusText);
      this.words.learn((await answer.json()) as Pack);
    } catch (error) {
      this.#packs.delete(name);
      throw error;
    }
  }
}

let shown: Download | undefined;
let wanted: Download | undefined;

/** Changes to a language once it has all the words that the page has now, unless another is wanted by then. */
export async function speak(language: Offered, locale: string): Promise<void> {
  const download = new Download(language, locale);
  wanted = download;
  // More code may be asked for while these are on their way.
  for (let had = 0; had < needed.size; ) {
    had = needed.size;
    await download.have([...needed]);
  }
  if (wanted !== download) return;
  shown = download;
  words.value = download.words;
}

/** What the bundler puts round each `import()`, so that no code arrives before its words. */
export async function withWords<T>(code: Promise<T>, packs: string[]): Promise<T> {
  for (const name of packs) needed.add(name);
  const [loaded] = await Promise.all([code, (shown ?? wanted)?.have(packs)]);
  return loaded;
}
