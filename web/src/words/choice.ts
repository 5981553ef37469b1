/** Which language to show: the one chosen on this device, or else the browser's. */

import { BRITISH, type Language } from "./bundle.ts";

function baseOf(tag: string): string | undefined {
  return tag.toLowerCase().split(/[-_]/)[0];
}

/** The first of the `wanted` tags that is offered, exactly or in another region's form. */
export function firstOffered<L extends Language>(
  offered: readonly L[],
  wanted: readonly string[],
): L | undefined {
  return wanted
    .map((tag) => {
      const kin = offered.filter((language) => baseOf(language.tag) === baseOf(tag));
      const named = (name: string | undefined): L | undefined =>
        kin.find((language) => language.tag.toLowerCase() === name);
      return named(tag.toLowerCase()) ?? named(baseOf(tag)) ?? kin[0];
    })
    .find(Boolean);
}

/** How a language's dates and numbers are written: as in the browser's region, and in Latin digits. */
export function localeOf({ tag }: Language, browser: readonly string[]): string {
  const latin = (name: string): string =>
    new Intl.Locale(name, { numberingSystem: "latn" }).toString();
  const usual = tag === "en" ? BRITISH : tag;
  try {
    return latin(browser.find((name) => baseOf(name) === baseOf(tag)) ?? usual);
  } catch {
    // Some systems give the browser a name that is no tag, such as `en_US@posix`.
    return latin(usual);
  }
}
