/** Fantan's scores, round by round. */

import type { JSX } from "preact";
import { SeatMark } from "../../ui/SeatMark.tsx";
import { t } from "../../words/index.ts";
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
        <td key={seat}>
          {seat === out ? <b title={t("web-fantan-scores-out")}>{score}</b> : score}
        </td>
      ))}
    </tr>
  );
}

export function Rounds({ view }: TableProps<"fantan">): JSX.Element {
  const { seats, rounds, target } = view;
  return (
    <section class="panel rounds" aria-label={t("web-fantan-scores")} tabindex={0}>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">{t("web-fantan-scores-round")}</th>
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
            <Row
              name={t("web-fantan-scores-so-far", { round: view.round })}
              scores={seats.map((seat) => seat.round_score)}
            />
          )}
        </tbody>
        {target !== null && (
          <tfoot>
            <Row
              name={t("web-fantan-scores-total", { target })}
              scores={seats.map((seat) => seat.total)}
            />
          </tfoot>
        )}
      </table>
      {view.diamond_force && (
        <p class="muted">
          {t("web-fantan-penalties", { cards: view.penalty_size, passes: view.passes })}
        </p>
      )}
    </section>
  );
}
