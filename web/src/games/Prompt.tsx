/** The line beside a table that says what to do now, with the choices that are not on the table. */

import type { ComponentChildren, JSX } from "preact";
import { Inked } from "../cards/Inked.tsx";
import { Action } from "../ui/Action.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { classes } from "../ui/classes.ts";
import { t } from "../words/index.ts";
import type { Turn } from "./game.ts";

interface PromptProps {
  table: Turn;
  /** What to do, when the viewer is to move. */
  text: string;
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
        <p>
          <Inked text={mine ? text : table.status} />
        </p>
      )}
      <div class="row">{children}</div>
    </div>
  );
}

interface MoveButtonProps {
  table: Turn;
  move: string;
  primary?: boolean;
  /** Whether it keeps its place and the focus while its move is not legal. */
  stays?: boolean;
  /** Whether it completes what has been picked, and so takes the focus. */
  target?: boolean;
  children: ComponentChildren;
}

/** A button that makes a move, and is there only while that move is legal or was the better one. */
export function MoveButton(props: MoveButtonProps): JSX.Element | null {
  const { table, move, primary, stays, target, children } = props;
  const legal = table.legal.includes(move);
  const isBetter = table.better === move;
  if (!legal && !isBetter && !(stays && table.playing)) return null;
  return (
    <button
      type="button"
      class={classes(
        "button",
        legal && primary && "primary",
        (isBetter || table.hint === move) && "hinted",
      )}
      aria-disabled={!legal}
      data-spot={move}
      data-target={target || undefined}
      onClick={() => legal && table.play(move)}
    >
      {children}
    </button>
  );
}

interface StopButtonProps {
  table: Turn;
  winning: boolean;
}

/** Ends a patience, asking first if the game could go on. It is no spot, so focus never falls on it. */
export function StopButton({ table, winning }: StopButtonProps): JSX.Element | null {
  const { legal, hint, play } = table;
  if (table.better === "stop") {
    return (
      <MoveButton table={table} move="stop">
        {winning ? t("web-patience-stop") : t("web-patience-end")}
      </MoveButton>
    );
  }
  if (!table.playing) return null;
  if (legal.join() === "stop") {
    return (
      <Action primary sudden run={async () => play("stop")}>
        {winning ? t("web-patience-stop") : t("web-patience-end")}
      </Action>
    );
  }
  const canPlace = legal.some((move) => move !== "stop" && move !== "draw");

  return (
    <Confirm
      label={winning ? t("web-patience-stop") : t("web-patience-give-up")}
      question={t(winning ? "web-patience-really-stop" : "web-patience-really-give-up")}
      warning={t(canPlace ? "web-patience-can-play" : "web-patience-can-draw", { winning })}
      class={classes(hint === "stop" && "hinted")}
      disabled={legal.length === 0}
      onConfirm={() => play("stop")}
    />
  );
}
