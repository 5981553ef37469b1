/** Baseball's runs, inning by inning. */

import type { JSX } from "preact";
import { classes } from "../../ui/classes.ts";
import { SeatMark } from "../../ui/SeatMark.tsx";
import type { TableProps } from "../game.ts";

/** As many as fit a phone. Extra innings push the first ones out. */
const MOST_SHOWN = 9;

export function sideName({ view, names }: TableProps<"baseball">, side: number): string {
  return (view.solitaire ? ["Visitors", "Hosts"] : names)[side] ?? "";
}

export function LineScore(table: TableProps<"baseball">): JSX.Element {
  const { view } = table;
  const innings = Array.from({ length: Math.max(view.innings, view.inning) }, (_, i) => i).slice(
    -MOST_SHOWN,
  );
  const playing = view.phase !== "over";
  return (
    <table class="line-score" aria-label="Line score">
      <thead>
        <tr>
          <th scope="col">
            {playing ? `${view.half === "top" ? "Top" : "Bottom"} of ${view.inning}` : "Final"}
          </th>
          {innings.map((inning) => (
            <th key={inning} scope="col">
              {inning + 1}
            </th>
          ))}
          <th scope="col">Runs</th>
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
