/** A moderator's short cut from a profile or a line of chat to the player's dossier. */

import type { JSX } from "preact";
import type { Player } from "../api/types.ts";
import { t } from "../words/index.ts";
import { useModerator } from "./use-moderator.ts";

export function DossierLink({ player }: { player: Player }): JSX.Element | null {
  return useModerator() ? <a href={`dossier/${player.id}`}>{t("web-report-dossier")}</a> : null;
}
