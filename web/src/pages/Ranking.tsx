/** Players in order, with a few figures each. */

import type { ComponentChildren, JSX } from "preact";
import type { Player } from "../api/types.ts";
import { me } from "../state/session.ts";
import { classes } from "../ui/classes.ts";
import { Name } from "../ui/Name.tsx";

interface RankingProps<Row> {
  rows: Row[];
  /** Each column's heading, and what a row has under it. */
  columns: Record<string, (row: Row) => ComponentChildren>;
  empty: string;
  /** Whether to give no places. */
  unranked?: boolean;
}

export function Ranking<Row extends { player: Player }>({
  rows,
  columns,
  empty,
  unranked,
}: RankingProps<Row>): JSX.Element {
  if (rows.length === 0) return <p class="muted">{empty}</p>;
  return (
    <table class={classes("figures ranking", !unranked && "placed")}>
      <thead>
        <tr>
          {[...(unranked ? [] : ["Place"]), "Player", ...Object.keys(columns)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={row.player.id} aria-current={row.player.id === me.value?.id}>
            {!unranked && <td>{place + 1}</td>}
            <th scope="row">
              <Name player={row.player} />
            </th>
            {Object.entries(columns).map(([heading, cell]) => (
              <td key={heading}>{cell(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
