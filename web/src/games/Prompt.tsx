/** The line beside a table that says what to do now, with the choices that are not on the table. */

import type { ComponentChildren, JSX } from "preact";
import type { GameId } from "../api/types.ts";
import { Confirm } from "../ui/Confirm.tsx";
import { classes } from "../ui/classes.ts";
import type { TableProps } from "./game.ts";

type Turn = Pick<TableProps<GameId>, "legal" | "status" | "refusal" | "hint" | "play">;

interface PromptProps {
  table: Turn;
  /** What to do, when the viewer is to move. */
  text: ComponentChildren;
  children?: ComponentChildren;
}

export function Prompt({ table, text, children }: PromptProps): JSX.Element {
  const mine = table.legal.length > 0;
  return (
    <div class={table.refusal ? "prompt refused" : mine ? "prompt mine" : "prompt"}>
      {table.refusal ? (
        <p key="refusal" role="alert">
          {table.refusal}
        </p>
      ) : (
        <p>{mine ? text : table.status}</p>
      )}
      <div class="row">{children}</div>
    </div>
  );
}

interface MoveButtonProps {
  table: Turn;
  move: string;
  primary?: boolean;
  children: ComponentChildren;
}

/** A button that makes a move, and is there only while that move is legal. */
export function MoveButton({
  table,
  move,
  primary,
  children,
}: MoveButtonProps): JSX.Element | null {
  if (!table.legal.includes(move)) return null;
  return (
    <button
      type="button"
      class={classes("button", primary && "primary", table.hint === move && "hinted")}
      data-spot={move}
      onClick={() => table.play(move)}
    >
      {children}
    </button>
  );
}

/** Ends a patience, asking first if that would lose a game that could go on. */
export function StopButton({
  table,
  winning,
}: {
  table: Turn;
  winning: boolean;
}): JSX.Element | null {
  if (!winning && table.legal.length > 1 && table.hint !== "stop") {
    return <Confirm label="Give up" onConfirm={() => table.play("stop")} />;
  }
  return (
    <MoveButton table={table} move="stop" primary>
      {winning ? "Stop and win" : "End the game"}
    </MoveButton>
  );
}
