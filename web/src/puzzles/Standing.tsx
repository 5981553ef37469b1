/** A solver's rating and streak, and the ways to other puzzles. */

import type { JSX } from "preact";
import type { Puzzle, Schemas } from "../api/types.ts";
import { PUZZLE_GAMES, uiOf } from "../games/index.ts";
import { GameTabs } from "../ui/GameTabs.tsx";
import { t } from "../words/index.ts";

interface StandingProps {
  puzzle: Puzzle;
  /** Absent for a visitor who has yet to try one. */
  solver: Schemas["Solver"] | undefined;
}

export function Standing({ puzzle, solver }: StandingProps): JSX.Element {
  const figures = solver && [
    [t("web-puzzle-your-rating"), solver.rating],
    [
      t("web-puzzle-solved"),
      t("web-puzzle-solved-of", { solved: solver.solved, tried: solver.tried }),
    ],
    [t("web-puzzle-streak"), solver.streak],
    [t("web-puzzle-best-streak"), solver.best_streak],
  ];
  return (
    <div class="stack standing">
      {figures && (
        <dl class="tally-list">
          {figures.map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      )}
      <p class="muted">
        {t(solver?.solved_today ? "web-puzzle-solved-today" : "web-puzzle-streak-means")}{" "}
        {!puzzle.daily && <a href="puzzles">{t("web-home-puzzle")}</a>}
      </p>
      <div class="stack tight">
        <b>{t("web-puzzle-more")}</b>
        <GameTabs games={PUZZLE_GAMES} path="puzzles" />
      </div>
      <a href={`learn/${puzzle.game}`}>{t("web-puzzle-rules", { game: uiOf(puzzle.game).name })}</a>
    </div>
  );
}
