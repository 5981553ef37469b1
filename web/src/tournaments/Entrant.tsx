/** The name of a tournament's player. */

import type { JSX } from "preact";
import type { StandingsRow } from "../api/types.ts";
import { Name } from "../ui/Name.tsx";
import { t } from "../words/index.ts";

export function Entrant({ row }: { row: StandingsRow | undefined }): JSX.Element {
  if (row && !row.bot) return <Name player={row.player} plain />;
  return (
    <span class="name">
      <bdi>{row?.player.name}</bdi>
    </span>
  );
}

/** Says why a player is not being paired, if they are not. */
export function StateTag({ row: { state } }: { row: StandingsRow }): JSX.Element | false {
  return state !== "in" && <small class="state-tag">{t("web-entrant-state", { state })}</small>;
}
