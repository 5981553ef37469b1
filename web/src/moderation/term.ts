/** How long a moderator's act lasts, in words. */

import type { Schemas } from "../api/types.ts";
import { moment } from "../ui/words.ts";
import { t } from "../words/index.ts";

export function termOf({ until }: Schemas["Term"]): string {
  return until ? t("web-term-until", { time: moment(until) }) : t("web-term-for-good");
}
