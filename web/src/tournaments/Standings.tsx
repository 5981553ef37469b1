/** The players in order. A name opens that player's matches. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { StandingsRow } from "../api/types.ts";
import { classes } from "../ui/classes.ts";
import { useFinder } from "../ui/paging.tsx";
import { decimal } from "../ui/words.ts";
import { t } from "../words/index.ts";
import { Entrant, entrantName, StateTag } from "./Entrant.tsx";
import { EntrantDialog } from "./EntrantDialog.tsx";
import { ownRow } from "./facts.ts";
import type { AtEvent } from "./follow.ts";

export function Standings({ tournament }: AtEvent): JSX.Element {
  const { standings, tiebreaks, pairings, rows } = tournament;
  const { shown, finder } = useFinder(standings, (row) => [entrantName(row)]);
  const [picked, pick] = useState("");
  const [own, open] = [ownRow(tournament), rows.get(picked)];
  const scored = pairings.length > 0;
  if (standings.length === 0) return <p class="muted">{t("web-event-nobody")}</p>;

  // The viewer's own row is on every page.
  const all: StandingsRow[] = own && !shown.includes(own) ? [own, ...shown] : shown;
  return (
    <>
      {finder}
      <table
        class={classes("figures ranking standings", scored && "placed")}
        aria-label={t("web-event-standings")}
      >
        <thead hidden={!scored}>
          <tr>
            {scored && <th scope="col">{t("web-event-place")}</th>}
            <th scope="col">{t("web-event-player")}</th>
            {scored && <th scope="col">{t("web-event-points")}</th>}
            {scored &&
              tiebreaks.map((tiebreak) => (
                <th key={tiebreak} scope="col">
                  <abbr title={t("web-tiebreak", { tiebreak })}>
                    {t("web-tiebreak-short", { tiebreak })}
                  </abbr>
                </th>
              ))}
          </tr>
        </thead>
        <tbody>
          {all.map((row) => (
            <tr key={row.player.id} aria-current={row === own}>
              {scored && <td>{row.rank}</td>}
              <th scope="row">
                <button type="button" aria-haspopup="dialog" onClick={() => pick(row.player.id)}>
                  <Entrant row={row} />
                </button>{" "}
                <StateTag row={row} />
              </th>
              {scored && <td class="points">{decimal(row.points)}</td>}
              {scored &&
                tiebreaks.map((tiebreak, i) => (
                  <td key={tiebreak} class="muted">
                    {decimal(row.tiebreaks[i] ?? 0)}
                  </td>
                ))}
            </tr>
          ))}
        </tbody>
      </table>
      {open && <EntrantDialog tournament={tournament} row={open} onClose={() => pick("")} />}
    </>
  );
}
