/** The games' options in words. Those of a game from outside are its own names, spelt out. */

import { titled } from "../ui/words.ts";
import { t } from "../words/index.ts";

export function optionName(name: string): string {
  return t("web-option-name", { name, written: titled(name) });
}

export function optionValue(value: string): string {
  return t("web-option-value", { value, written: titled(value) });
}
