/** A review in brief: the few moves that mattered, and each seat's faults and luck. */

import type { JSX } from "preact";
import type { Review } from "../api/types.ts";
import { SeatMark } from "../ui/SeatMark.tsx";
import { percentage } from "../ui/words.ts";
import { t } from "../words/index.ts";
import { keyFaults } from "./moments.ts";

const JUDGEMENTS = ["inaccuracy", "mistake", "blunder"] as const;

interface SummaryProps {
  review: Review;
  names: string[];
  ply: number;
  show(ply: number): void;
}

export function Summary({ review, names, ply, show }: SummaryProps): JSX.Element {
  const hasLuck = review.seats.some(({ luck }) => luck !== null);
  const keys = keyFaults(review);
  return (
    <div class="stack tight summary">
      {keys.length > 0 && (
        <ol aria-label={t("web-review-key-moves")} data-repeats>
          {keys.map(({ ply: at, seat, judgement, loss }) => (
            <li key={at}>
              <button type="button" class="line" aria-current={at === ply} onClick={() => show(at)}>
                {names.length > 1 && <SeatMark seat={seat} />}
                <span>{t("web-review-fault", { move: at + 1, judgement })}</span>
                <span class="muted">{percentage(-loss, true)}</span>
              </button>
            </li>
          ))}
        </ol>
      )}
      <table class="figures" aria-label={t("web-review-counts")}>
        <thead>
          <tr>
            <td />
            {JUDGEMENTS.map((judgement) => (
              <th key={judgement} scope="col">
                {t("web-review-judgements", { judgement })}
              </th>
            ))}
            {hasLuck && <th scope="col">{t("web-review-luck")}</th>}
          </tr>
        </thead>
        <tbody>
          {review.seats.map(({ inaccuracies, mistakes, blunders, luck }, seat) => (
            <tr key={seat}>
              <th scope="row">
                <bdi>{names[seat]}</bdi>
              </th>
              <td>{inaccuracies}</td>
              <td>{mistakes}</td>
              <td>{blunders}</td>
              {luck !== null && <td>{percentage(luck, true)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {hasLuck && <small class="muted">{t("web-review-luck-means")}</small>}
    </div>
  );
}
