/** Players in order, with a few figures each. */

import type { ComponentChildren, JSX } from "preact";
import type { Player } from "../api/types.ts";
import { me } from "../state/session.ts";
import { classes } from "../ui/classes.ts";
import { Name } from "../ui/Name.tsx";
import { type Key, t } from "../words/index.ts";

export type Column<Row> = [heading: Key, cell: (row: Row) => ComponentChildren];

interface RankingProps<Row> {
  rows: Row[];
  columns: Column<Row>[];
  empty: string;
  /** Whether to give no places. */
  unranked?: boolean;
  /** A row's place, if that is not where it stands in `rows`. */
  placeOf?(row: Row): number;
}

export function Ranking<Row extends { player: Player }>({
  rows,
  columns,
  empty,
  unranked,
  placeOf,
}: RankingProps<Row>): JSX.Element {
  if (rows.length === 0) return <p class="muted">{empty}</p>;
  const headings: Key[] = ["web-leaders-player", ...columns.map(([heading]) => heading)];
  if (!unranked) headings.unshift("web-leaders-place");
  return (
    <table class={classes("figures ranking", !unranked && "placed")}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {t(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={row.player.id} aria-current={row.player.id === me.value?.id}>
            {!unranked && <td>{placeOf?.(row) ?? place + 1}</td>}
            <th scope="row">
              <Name player={row.player} />
            </th>
            {columns.map(([heading, cell]) => (
              <td key={heading}>{cell(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
