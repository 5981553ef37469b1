/** The coach's review beside a replay: its progress, or its refusal, or what it found. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Match, Review } from "../api/types.ts";
import { compact } from "../match/compact.ts";
import { PlayOn } from "../match/Practice.tsx";
import type { Replay } from "../match/replay.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { Problem } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { ChanceGraph } from "./ChanceGraph.tsx";
import { Comment } from "./Comment.tsx";
import { Summary } from "./Summary.tsx";
import { closeReview, type Reviewing } from "./use-review.ts";
import "./review.css";

interface FindingsProps {
  match: Match;
  names: string[];
  review: Review;
  replay: Replay;
}

function Findings({ match, names, review, replay }: FindingsProps): JSX.Element {
  const { ply, show } = replay;
  const [isSummed, setSummed] = useState(false);
  const keys = review.key_plies;
  // After the last it goes round to the first, so that one button visits them all.
  const next = keys.find((at) => at > ply) ?? keys[0];
  const summary = (
    <Summary
      review={review}
      names={names}
      ply={ply}
      show={(at) => {
        setSummed(false);
        show(at);
      }}
    />
  );
  return (
    <>
      <ChanceGraph review={review} replay={replay} names={names} own={match.seat ?? 0} />
      <Comment match={match} review={review} replay={replay} />
      <div class="row">
        {next !== undefined && (
          <button type="button" class="button primary" data-repeats onClick={() => show(next)}>
            {t("web-review-next", { first: next === keys[0] })}
          </button>
        )}
        <PlayOn match={match} replay={replay} />
        {compact.value && (
          <button type="button" class="button" onClick={() => setSummed(true)}>
            {t("web-review-summary")}
          </button>
        )}
      </div>
      {!compact.value && summary}
      {compact.value && isSummed && (
        <Dialog title={t("web-review-summary")} onClose={() => setSummed(false)}>
          {summary}
        </Dialog>
      )}
    </>
  );
}

interface PanelProps extends Pick<FindingsProps, "match" | "names"> {
  reviewing: Reviewing;
  replay: Replay | null;
}

export default function ReviewPanel({ reviewing, replay, ...table }: PanelProps): JSX.Element {
  const { review, progress, error, retry } = reviewing;
  const panel = useRef<HTMLElement>(null);
  // The button that opened it has gone, and had the focus.
  useEffect(() => panel.current?.focus({ preventScroll: true }), []);
  return (
    <section class="review" aria-label={t("web-review")} tabindex={-1} ref={panel}>
      {review && replay ? (
        <Findings {...table} review={review} replay={replay} />
      ) : error ? (
        <div class="pending">
          <Problem>{error}</Problem>
          <button type="button" class="button" onClick={retry}>
            {t("web-try-again")}
          </button>
        </div>
      ) : (
        <label class="pending">
          {t("web-review-working")}
          <progress value={progress} />
        </label>
      )}
      <IconButton name="close" label={t("web-review-close")} onClick={closeReview} />
    </section>
  );
}
