/** How a try stands, and what can be done next. */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Puzzle } from "../api/types.ts";
import { stepOf } from "../match/steps.ts";
import { notifyFailure } from "../state/notice.ts";
import { Action } from "../ui/Action.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { signed } from "../ui/words.ts";
import { t } from "../words/index.ts";
import { goToNext } from "./next.ts";
import type { Try } from "./use-try.ts";

function Steps({ going }: { going: Try }): JSX.Element {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): unknown => going.step(stepOf(event));
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [going.at]);
  return (
    <div class="steps" data-repeats>
      <IconButton name="previous" label={t("web-replay-previous")} onClick={() => going.step(-1)} />
      <IconButton name="next" label={t("web-replay-next")} onClick={() => going.step(1)} />
    </div>
  );
}

export function Feedback({ puzzle, going }: { puzzle: Puzzle; going: Try }): JSX.Element {
  const { stage, ratingChange, line, at } = going;
  const isOpen = stage.is === "begun" || stage.is === "right";
  const isRated = !puzzle.tried && ratingChange === undefined;
  const buttons = useRef<HTMLDivElement>(null);
  // The board has nothing left to choose, and would drop the keyboard's focus.
  useEffect(() => {
    if (!isOpen) buttons.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [stage.is]);

  const words = t("web-puzzle-stage", {
    stage: stage.is,
    position: at + 1,
    positions: line.length,
  });
  const next = (
    <Action primary={!isOpen} sudden={!isOpen} run={() => goToNext(puzzle.game, puzzle.id)}>
      {t(isOpen ? "web-puzzle-skip" : "web-puzzle-next")}
    </Action>
  );
  return (
    <section class={`feedback ${stage.is}`} aria-label={t("web-puzzle-feedback")}>
      <p role="status">
        {stage.is === "wrong" && <Icon name="close" />}
        {(stage.is === "right" || stage.is === "solved") && <Icon name="check" />}
        <b>{words}</b> {stage.is === "begun" && puzzle.tried && t("web-puzzle-unrated")}
        {!isOpen &&
          stage.is !== "shown" &&
          ratingChange !== undefined &&
          t("web-puzzle-rated", { change: signed(ratingChange) })}
      </p>
      <div class="controls" key={isOpen || stage.is} ref={buttons}>
        {stage.is === "wrong" && (
          <Action primary sudden run={async () => going.resume()}>
            {t("web-try-again")}
          </Action>
        )}
        {stage.is === "shown" && <Steps going={going} />}
        {isOpen && isRated ? (
          <Confirm
            label={t("web-puzzle-solution")}
            question={t("web-puzzle-really-solution")}
            warning={t("web-puzzle-counts-as-failed")}
            disabled={!!going.pending}
            onConfirm={() => going.reveal().catch(notifyFailure)}
          />
        ) : (
          (isOpen || stage.is === "wrong") && (
            <Action sudden={!isOpen} disabled={!!going.pending} run={going.reveal}>
              {t("web-puzzle-solution")}
            </Action>
          )
        )}
        {stage.is !== "wrong" && next}
        {(stage.is === "shown" || stage.is === "solved") && (
          <Action sudden run={async () => going.restart()}>
            {t("web-puzzle-again")}
          </Action>
        )}
      </div>
    </section>
  );
}
