/** Baseball's runs, inning by inning. */

import type { JSX } from "preact";
import type { ViewOf } from "../../api/types.ts";
import { classes } from "../../ui/classes.ts";
import { SeatMark } from "../../ui/SeatMark.tsx";
import { t } from "../../words/index.ts";
import type { TableProps } from "../game.ts";

/** As many as fit a phone. Extra innings push the first ones out. */
const MOST_SHOWN = 9;

export function sideName({ view, names }: TableProps<"baseball">, side: number): string {
  return view.solitaire
    ? t(side === 0 ? "web-baseball-visitors" : "web-baseball-hosts")
    : (names[side] ?? "");
}

export function inningName({ phase, half, inning }: ViewOf<"baseball">): string {
  return phase === "over" ? t("web-baseball-final") : t("web-baseball-inning", { half, inning });
}

export function LineScore(table: TableProps<"baseball">): JSX.Element {
  const { view } = table;
  const innings = Array.from({ length: Math.max(view.innings, view.inning) }, (_, i) => i).slice(
    -MOST_SHOWN,
  );
  const playing = view.phase !== "over";
  return (
    <table class="line-score" aria-label={t("web-baseball-line-score")}>
      <thead>
        <tr>
          <th scope="col">{inningName(view)}</th>
          {innings.map((inning) => (
            <th key={inning} scope="col">
              {inning + 1}
            </th>
          ))}
          <th scope="col">{t("web-baseball-runs")}</th>
        </tr>
      </thead>
      <tbody>
        {view.sides.map(({ line, runs }, side) => {
          const batting = playing && side === view.offense;
          return (
            <tr key={side}>
              <th scope="row">
                <SeatMark seat={side} /> <bdi>{sideName(table, side)}</bdi>
              </th>
              {innings.map((inning) => (
                <td key={inning} class={classes(batting && inning === view.inning - 1 && "now")}>
                  {line[inning]}
                </td>
              ))}
              <td>
                <b>{runs}</b>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
