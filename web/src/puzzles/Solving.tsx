/** One puzzle on its game's own table. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Kind, Puzzle } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { drawingOf } from "../games/drawings.ts";
import type { TableProps } from "../games/game.ts";
import { uiOf } from "../games/index.ts";
import { Spots } from "../games/Spots.tsx";
import { compact } from "../match/compact.ts";
import { me } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { useTitle } from "../ui/Page.tsx";
import { SeatMark } from "../ui/SeatMark.tsx";
import { uncapped } from "../ui/words.ts";
import { t, tell } from "../words/index.ts";
import { Feedback } from "./Feedback.tsx";
import { Known } from "./Known.tsx";
import { Standing } from "./Standing.tsx";
import { type Position, type Try, useTry } from "./use-try.ts";

/** The move that led to a position, in words. */
function storyOf({ event, view }: Position, { game, seat }: Puzzle): string {
  if (!event) return "";
  const deed = drawingOf(game).retell?.(event.detail, view) ?? tell(event.sentence, event.text);
  return event.seat === seat ? deed : t("web-puzzle-reply", { deed: uncapped(deed) });
}

function tableOf(puzzle: Puzzle, going: Try): TableProps<Kind> {
  const { stage, line, at, pending = null } = going;
  const position = line[at] ?? puzzle.position;
  const { view, event } = position;
  const isOpen = (stage.is === "begun" || stage.is === "right") && at === line.length - 1;
  const coming = stage.is === "shown" ? line[at + 1]?.event : undefined;
  const better = (coming?.seat === puzzle.seat && coming.move) || undefined;
  const advise = (move: string): string => drawingOf(puzzle.game).advise(move, view);

  function status(): string {
    if (pending) return t("web-match-sending");
    if (stage.is === "wrong") return t("web-puzzle-tried", { advice: advise(stage.move) });
    if (!better) return storyOf(position, puzzle);
    const others = stage.is === "shown" && at === stage.from ? stage.answers.length - 1 : 0;
    return t("web-puzzle-answer", { advice: advise(better), others });
  }

  const seats = view.game === "combat" ? view.seats.length : 1;
  return {
    view,
    options: {},
    ply: at,
    seat: puzzle.seat,
    names: Array.from({ length: seats }, (_, seat) =>
      t(seat === puzzle.seat ? "web-puzzle-you" : "web-puzzle-rival"),
    ),
    last: event,
    // Stopping is on offer only where it wins: to give up is to ask for the solution.
    playing: isOpen && view.game === "cornerstones" && view.winning,
    legal: isOpen && !pending ? position.legal : [],
    pending,
    hint: null,
    better,
    slip: stage.is === "wrong" ? stage.move : undefined,
    status: status(),
    refusal: going.refusal ?? null,
    plan: null,
    play: going.play,
    dismiss: going.dismiss,
  };
}

export function Solving({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const going = useTry(puzzle);
  const before = useFetched("/api/v1/me/puzzles", me.value && {});
  const solver = going.solver ?? before.data;
  const [isListed, setListed] = useState(false);
  const ui = drawingOf(puzzle.game);
  const table = tableOf(puzzle, going);
  const title = t(puzzle.daily ? "web-home-puzzle" : "web-puzzle-title");
  useTitle(title);
  const small = compact.value;
  const standing = <Standing puzzle={puzzle} solver={solver} />;
  const heard = table.better
    ? table.status
    : storyOf(going.line[going.at] ?? puzzle.position, puzzle);

  return (
    <div
      class={`match puzzle ${puzzle.game} ${small ? "compact" : "roomy"}`}
      data-ply={going.at}
      data-puzzle={puzzle.id}
    >
      <header class="heading">
        <div>
          <h1>{title}</h1>
          <small class="muted">
            {small && solver
              ? t("web-puzzle-brief", { rating: solver.rating, streak: solver.streak })
              : t("web-puzzle-terms", { game: uiOf(puzzle.game).name, rating: puzzle.rating })}
          </small>
        </div>
        {small && (
          <IconButton name="more" label={t("web-puzzle-more")} onClick={() => setListed(true)} />
        )}
      </header>
      <div class="guide">
        <p class="aim">
          {table.names.length > 1 && <SeatMark seat={puzzle.seat} />}
          {tell(puzzle.sentence, puzzle.aim)}
        </p>
        <Known view={table.view} />
      </div>
      <Spots>
        <ui.Table {...table} />
      </Spots>
      <Feedback puzzle={puzzle} going={going} />
      {!small && <div class="side">{standing}</div>}
      {small && isListed && (
        <Dialog title={t("web-app-puzzles")} onClose={() => setListed(false)}>
          {standing}
        </Dialog>
      )}
      <p class="unseen" aria-live="polite">
        {heard}
      </p>
    </div>
  );
}
