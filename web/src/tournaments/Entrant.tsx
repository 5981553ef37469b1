/** The name of a tournament's player. */

import type { JSX } from "preact";
import type { StandingsRow } from "../api/types.ts";
import { Name } from "../ui/Name.tsx";
import { t } from "../words/index.ts";

/** The server gives a bot's number only as part of its name, which is in English. */
export function botNumber({ bot, player }: StandingsRow): number | undefined {
  return (bot && Number(player.name.match(/\d+/)?.[0])) || undefined;
}

export function entrantName(row: StandingsRow | undefined): string {
  if (!row) return "";
  const number = botNumber(row);
  return row.bot && number ? t("tournament-bot", { level: row.bot, number }) : row.player.name;
}

export function Entrant({ row }: { row: StandingsRow | undefined }): JSX.Element {
  if (row && !row.bot) return <Name player={row.player} plain />;
  return (
    <span class="name">
      <bdi>{entrantName(row)}</bdi>
    </span>
  );
}

/** Says why a player is not being paired, if they are not. */
export function StateTag({ row: { state } }: { row: StandingsRow }): JSX.Element | false {
  return state !== "in" && <small class="state-tag">{t("web-entrant-state", { state })}</small>;
}
