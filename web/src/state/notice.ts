/** The one passing message at the head of the page. */

import { signal } from "@preact/signals";
import { reason } from "../api/refusal.ts";

const SHOWN_MS = 6000;

export const notice = signal<string | null>(null);

let timer: number | undefined;

export function notify(text: string): void {
  notice.value = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    notice.value = null;
  }, SHOWN_MS);
}

export function notifyFailure(error: unknown): void {
  notify(reason(error));
}
