/** The play-by-play. */

import type { JSX } from "preact";
import { Inked } from "../cards/Inked.tsx";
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
}

export function Moves({ lines, ply, replay }: MovesProps): JSX.Element {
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
        const deed = <Inked text={text} />;
        const words = (
          <>
            {mover && <SeatMark seat={event.seat} />}
            <span>{mover ? rich("web-move-by", { mover: <bdi>{mover}</bdi>, deed }) : deed}</span>
          </>
        );
        return replay ? (
          <button
            key={key}
            type="button"
            class="line"
            tabindex={-1}
            aria-current={event.ply === ply - 1}
            onClick={() => replay.show(event.ply + 1)}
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
