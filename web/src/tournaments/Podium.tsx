/** The first three places of a tournament that has ended. */

import type { JSX } from "preact";
import { t } from "../words/index.ts";
import { Entrant } from "./Entrant.tsx";
import type { AtEvent } from "./follow.ts";
import { figure } from "./terms.ts";
import "./podium.css";

const PLACES = [1, 2, 3];
const MOST_ON_A_STEP = 3;

export function Podium({ tournament }: AtEvent): JSX.Element {
  return (
    <ol class="podium" aria-label={t("web-event-podium")}>
      {PLACES.map((place) => {
        const rows = tournament.standings.filter(({ rank }) => rank === place);
        const more = rows.length - MOST_ON_A_STEP;
        return (
          rows[0] && (
            <li key={place} data-place={place}>
              <p class="step">
                <b>{place}</b>
                {tournament.format !== "knockout" && (
                  <span>{t("web-event-own-points", { points: figure(rows[0].points) })}</span>
                )}
              </p>
              <p class="winners">
                {rows.slice(0, MOST_ON_A_STEP).map((row) => (
                  <Entrant key={row.player.id} row={row} />
                ))}
                {more > 0 && <small>{t("web-event-podium-more", { count: more })}</small>}
              </p>
            </li>
          )
        );
      })}
    </ol>
  );
}
