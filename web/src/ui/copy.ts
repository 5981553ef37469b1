/** Copying text, also on plain HTTP, where browsers withhold the clipboard's API. */

import { notify } from "../state/notice.ts";
import { t } from "../words/index.ts";

function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  (focused?.parentElement ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(t("web-copied"));
  } catch {
    notify(copyBySelection(text) ? t("web-copied") : t("web-copy-by-hand", { text }));
  }
}
