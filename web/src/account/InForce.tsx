/** What moderators have put in force on the player. */

import type { JSX } from "preact";
import { useFetched } from "../api/use-fetched.ts";
import { termOf } from "../moderation/term.ts";
import { t } from "../words/index.ts";

export function InForce(): JSX.Element | null {
  const { silence, name_lock } = useFetched("/api/v1/me/standing", {}).data ?? {};
  if (!silence && !name_lock) return null;
  return (
    <div class="callout stack tight">
      {silence && <p>{t("web-account-silenced", { term: termOf(silence) })}</p>}
      {name_lock && <p>{t("web-account-name-locked", { term: termOf(name_lock) })}</p>}
    </div>
  );
}
