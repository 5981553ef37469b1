/** Fantan's scores, round by round. */

import type { JSX } from "preact";
import { SeatMark } from "../../ui/SeatMark.tsx";
import { count } from "../../ui/words.ts";
import type { TableProps } from "../game.ts";

function Row({
  name,
  scores,
  out,
}: {
  name: string;
  scores: number[];
  out?: number | null;
}): JSX.Element {
  return (
    <tr>
      <th scope="row">{name}</th>
      {scores.map((score, seat) => (
        <td key={seat}>{seat === out ? <b title="Went out">{score}</b> : score}</td>
      ))}
    </tr>
  );
}

export function Rounds({ view }: TableProps<"fantan">): JSX.Element {
  const { seats, rounds, target } = view;
  return (
    <section class="panel rounds" aria-label="Scores" tabindex={0}>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">Round</th>
            {seats.map((_, seat) => (
              <th key={seat} scope="col">
                <SeatMark seat={seat} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.map(({ scores, went_out }, n) => (
            <Row key={n} name={`${n + 1}`} scores={scores} out={went_out} />
          ))}
          {view.to_move !== null && (
            <Row name={`${view.round}, so far`} scores={seats.map((seat) => seat.round_score)} />
          )}
        </tbody>
        {target !== null && (
          <tfoot>
            <Row name={`Total, to ${target}`} scores={seats.map((seat) => seat.total)} />
          </tfoot>
        )}
      </table>
      {view.diamond_force && (
        <p class="muted">
          Penalty deck: {count(view.penalty_size, "card")}. Passes in a row: {view.passes}.
        </p>
      )}
    </section>
  );
}
