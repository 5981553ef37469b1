/** A player's name on the moderators' pages, where it leads to their dossier. */

import type { JSX } from "preact";
import type { Player } from "../api/types.ts";
import { Name } from "../ui/Name.tsx";
import { t } from "../words/index.ts";

export function Who({ player }: { player: Player | null }): JSX.Element {
  if (!player || player.kind === "deleted") return <span>{t("web-queue-gone")}</span>;
  return (
    <a href={`dossier/${player.id}`}>
      <Name player={player} plain />
    </a>
  );
}
