/** The play-by-play. */

import type { JSX } from "preact";
import type { Review } from "../api/types.ts";
import { Inked } from "../cards/Inked.tsx";
import { faultAt, SIGNS } from "../review/moments.ts";
import { SeatMark } from "../ui/SeatMark.tsx";
import { rich, t } from "../words/index.ts";
import type { Line } from "./log.ts";
import type { Replay } from "./replay.ts";
import { Scroll } from "./Scroll.tsx";

/** A tournament can run to thousands of moves, so only those near the position are drawn. */
const LINES_EACH_WAY = 150;

interface MovesProps {
  lines: Line[];
  /** The position on show. */
  ply: number;
  replay: Replay | null;
  review: Review | undefined;
}

export function Moves({ lines, ply, replay, review }: MovesProps): JSX.Element {
  const here = Math.max(
    lines.findLastIndex(({ event }) => event?.ply === ply - 1),
    0,
  );
  const near = lines.slice(Math.max(here - LINES_EACH_WAY, 0), here + LINES_EACH_WAY);
  return (
    <Scroll label={t("web-moves")} follow={`${ply} ${lines.at(-1)?.key}`}>
      {near.map((line) => {
        const { key, event, mover, text } = line;
        if (!event) {
          return (
            <p
              key={key}
              class="line muted"
              aria-current={!!replay && ply === 0 && line === lines[0]}
            >
              {text}
            </p>
          );
        }
        const fault = faultAt(review, event.ply);
        const deed = <Inked text={text} />;
        const words = (
          <>
            {mover && <SeatMark seat={event.seat} />}
            <span>{mover ? rich("web-move-by", { mover: <bdi>{mover}</bdi>, deed }) : deed}</span>
            {fault && (
              <b
                class="sign"
                role="img"
                aria-label={t("web-replay-fault", { judgement: fault.judgement })}
              >
                {SIGNS[fault.judgement]}
              </b>
            )}
          </>
        );
        return replay ? (
          <button
            key={key}
            type="button"
            class="line"
            tabindex={-1}
            aria-current={event.ply === (faultAt(review, ply) ? ply : ply - 1)}
            // A fault is shown in the position before it, beside the better move.
            onClick={() => replay.show(fault ? event.ply : event.ply + 1)}
          >
            {words}
          </button>
        ) : (
          <p key={key} class="line">
            {words}
          </p>
        );
      })}
    </Scroll>
  );
}
