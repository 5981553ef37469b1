/** What the coach says of the position on show. */

import type { JSX } from "preact";
import { sentence } from "../api/refusal.ts";
import type { Match, Review } from "../api/types.ts";
import { Inked } from "../cards/Inked.tsx";
import { drawingOf } from "../games/drawings.ts";
import type { Replay } from "../match/replay.ts";
import { t, tell } from "../words/index.ts";
import { faultAt, percent } from "./moments.ts";

/** Luck of less than this many points is none to speak of. */
const EVEN_LUCK = 5;

function overview(review: Review, seat: number | null): string {
  const own = review.seats[seat ?? -1];
  const points = percent(own?.luck ?? 0);
  const luck = Math.abs(points) < EVEN_LUCK ? "even" : points > 0 ? "good" : "bad";
  return [
    t("web-review-mattered", { moves: review.key_plies.length }),
    own && t("web-review-yours", { mistakes: own.mistakes, blunders: own.blunders }),
    own && own.luck !== null && t("web-review-your-luck", { luck, points: Math.abs(points) }),
  ]
    .filter(Boolean)
    .join(" ");
}

interface CommentProps {
  match: Match;
  review: Review;
  replay: Replay;
}

export function Comment({ match, review, replay: { position } }: CommentProps): JSX.Element {
  const fault = position && faultAt(review, position.ply);
  return (
    <p class="comment" role="status" tabindex={0}>
      {fault ? (
        <>
          <b>
            {sentence(t("web-review-fault", { move: fault.ply + 1, judgement: fault.judgement }))}
          </b>{" "}
          <Inked text={sentence(tell(fault.sentence, fault.reason ?? ""))} />{" "}
          <span class="better">
            <Inked
              text={t("web-review-better", {
                advice: drawingOf(match.game).advise(fault.best, position.view),
              })}
            />
          </span>
        </>
      ) : (
        overview(review, match.seat)
      )}
    </p>
  );
}
