/** Keeps the page in the language that is wanted, and tells the server when the player chooses one. */

import languages from "words:languages";
import { computed, effect, signal, untracked } from "@preact/signals";
import { http, persistently } from "../api/http.ts";
import { lookSoon } from "../install/renewal.ts";
import { notify } from "../state/notice.ts";
import { token } from "../state/session.ts";
import { changeSettings, settings } from "../state/settings.ts";
import { words } from "./bundle.ts";
import { firstOffered, localeOf } from "./choice.ts";
import { commas, t } from "./index.ts";
import { type Offered, speak } from "./packs.ts";

const RETRY_MS = 1000;

const browser = signal(navigator.languages);

export const automatic = computed<Offered>(
  () => firstOffered(languages, browser.value) ?? languages[0],
);

/** The choice on this device, if this release has that language. */
export const chosen = computed<Offered | undefined>(() =>
  languages.find(({ tag }) => tag === settings.value.language),
);

const wanted = computed<Offered>(() => chosen.value ?? automatic.value);

function speakWanted(): Promise<void> {
  return speak(wanted.peek(), localeOf(wanted.peek(), browser.peek()));
}

/** An empty tag follows the browser. */
export function chooseLanguage(tag: string): void {
  changeSettings({ language: tag });
  if (!token.peek()) return;
  // Mail and pushes are written in it. A try that is repeated sends the latest choice.
  persistently(() =>
    http("PUT", "/api/v1/me/preferences", { body: { language: wanted.peek().tag } }),
  ).catch(() => {});
}

/** Resolves once the page has words. Until then it can say nothing, not even that it has none. */
export async function startLanguage(): Promise<void> {
  for (;;) {
    try {
      // Offline, the worker has only the language in which it kept the page.
      const kept = languages.find(({ tag }) => tag === document.documentElement.lang);
      await speakWanted().catch((error) =>
        kept && kept !== wanted.peek() && navigator.serviceWorker?.controller
          ? speak(kept, localeOf(kept, browser.peek()))
          : Promise.reject(error),
      );
      break;
    } catch {
      // The server may have been upgraded since it sent the page.
      lookSoon();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  effect(() => {
    const { tag, direction } = words.value.language;
    Object.assign(document.documentElement, { lang: tag, dir: direction });
    document.documentElement.style.setProperty("--comma", JSON.stringify(commas(["", ""])));
  });
  let asked = words.peek().language;
  effect(() => {
    if (wanted.value === asked) return;
    asked = wanted.value;
    untracked(speakWanted).catch(() => notify(t("web-language-not-loaded")));
  });
  addEventListener("languagechange", () => {
    browser.value = navigator.languages;
  });
}
