/** A dossier in one line. */

import type { Schemas } from "../api/types.ts";
import { day } from "../ui/words.ts";
import { t } from "../words/index.ts";
import { termOf } from "./term.ts";

export function factsOf(dossier: Schemas["Dossier"]): string {
  const { created_at, reports, moderator, ban, silence, name_lock } = dossier;
  const facts = [
    t("web-dossier-since", { day: day(created_at) }),
    t("web-dossier-reports", { reports }),
    moderator && t("web-dossier-moderator"),
    ban && t("web-dossier-banned", { term: termOf(ban) }),
    silence && t("web-dossier-silenced", { term: termOf(silence) }),
    name_lock && t("web-dossier-name-locked", { term: termOf(name_lock) }),
  ];
  return facts.filter(Boolean).join(" · ");
}
