/** A try at a puzzle: the moves so far, what came of the last, and the solution once it is asked for. */

import { useEffect, useState } from "preact/hooks";
import { http, persistently } from "../api/http.ts";
import { reason } from "../api/refusal.ts";
import type { Puzzle, Schemas } from "../api/types.ts";
import { chime } from "../match/sound.ts";
import { ensurePlayer } from "../state/guest.ts";

export type Position = Schemas["PuzzlePosition"];

/** How long the solver's own move stands before the rival's reply. */
const REPLY_MS = 700;

type Stage =
  | { is: "begun" | "right" | "solved" }
  | { is: "wrong"; move: string; failure: Schemas["Attempt"] }
  /** `answers` are the right moves in the position at `from`. */
  | { is: "shown"; answers: string[]; from: number };

interface State {
  stage: Stage;
  moves: string[];
  /** The positions so far, and after them the solution's once it is shown. */
  line: Position[];
  /** The place in `line` of the position on show. */
  at: number;
  pending?: string;
  refusal?: string;
  solver?: Schemas["Solver"];
  ratingChange?: number;
}

export interface Try extends State {
  play(move: string): Promise<void>;
  /** Goes on from before the wrong move. */
  resume(): void;
  restart(): void;
  reveal(): Promise<void>;
  step(by: number): void;
  dismiss(): void;
}

export function useTry(puzzle: Puzzle): Try {
  const start: State = { stage: { is: "begun" }, moves: [], line: [puzzle.position], at: 0 };
  const [state, setState] = useState(start);
  const change = (changes: Partial<State>): void => setState((old) => ({ ...old, ...changes }));
  const { stage, moves, line, at } = state;

  useEffect(() => {
    if (stage.is === "shown" || at === line.length - 1) return;
    const timer = setTimeout(() => change({ at: at + 1 }), REPLY_MS);
    return () => clearTimeout(timer);
  }, [stage, at]);

  async function send(body: Schemas["NewAttempt"]): Promise<Schemas["Attempt"]> {
    const attempt = await persistently(async () => {
      await ensurePlayer();
      return http("POST", "/api/v1/puzzles/{puzzle}/attempts", {
        path: { puzzle: puzzle.id },
        body,
      });
    });
    change({ solver: attempt.solver, ratingChange: attempt.rating_change ?? state.ratingChange });
    return attempt;
  }

  /** A move that is not legal is sent too, so that the server can say why not. It fails no try. */
  async function play(move: string): Promise<void> {
    if (state.pending) return;
    change({ pending: line[at]?.legal.includes(move) ? move : undefined, refusal: undefined });
    try {
      const attempt = await send({ moves: [...moves, move] });
      const { outcome, positions } = attempt;
      chime(outcome === "solved" ? "end" : "move");
      change(
        outcome === "failed"
          ? { stage: { is: "wrong", move, failure: attempt } }
          : {
              stage: { is: outcome === "solved" ? "solved" : "right" },
              moves: [...moves, move],
              line: positions,
              at: Math.min(at + 1, positions.length - 1),
            },
      );
    } catch (error) {
      change({ refusal: reason(error) });
    }
    change({ pending: undefined });
  }

  async function reveal(): Promise<void> {
    const { positions, solution, answers } =
      stage.is === "wrong" ? stage.failure : await send({ moves, give_up: true });
    const from = positions.length - 1;
    const shown: Stage = { is: "shown", answers, from };
    change({ stage: shown, line: [...positions, ...solution], at: from, refusal: undefined });
  }

  return {
    ...state,
    play,
    reveal,
    resume: () => change({ stage: { is: moves.length > 0 ? "right" : "begun" } }),
    restart: () => change(start),
    step: (by) => change({ at: Math.min(Math.max(at + by, 0), line.length - 1) }),
    dismiss: () => change({ refusal: undefined }),
  };
}
