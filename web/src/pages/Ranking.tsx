/** Players in order, with a few figures each. */

import type { ComponentChildren, JSX } from "preact";
import type { Player } from "../api/types.ts";
import { me } from "../state/session.ts";
import { Name } from "../ui/Name.tsx";

interface RankingProps<Row> {
  rows: Row[];
  /** Each column's heading, and what a row has under it. */
  columns: Record<string, (row: Row) => ComponentChildren>;
  empty: string;
}

export function Ranking<Row extends { player: Player }>({
  rows,
  columns,
  empty,
}: RankingProps<Row>): JSX.Element {
  if (rows.length === 0) return <p class="muted">{empty}</p>;
  return (
    <table class="figures ranking">
      <thead>
        <tr>
          {["Place", "Player", ...Object.keys(columns)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={row.player.id} aria-current={row.player.id === me.value?.id}>
            <td>{place + 1}</td>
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
