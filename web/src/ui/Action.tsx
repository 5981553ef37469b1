/** A button that asks the server for something, once at a time, and reports a refusal. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { notifyFailure } from "../state/notice.ts";
import { classes } from "./classes.ts";
import { useSettled } from "./gestures.ts";

interface ActionProps {
  run(): Promise<unknown>;
  primary?: boolean;
  disabled?: boolean;
  /** Whether it appears unasked, and so perhaps under a finger. It then takes no press at first. */
  sudden?: boolean;
  label?: string;
  children: ComponentChildren;
}

export function Action(props: ActionProps): JSX.Element {
  const { run, primary, disabled, sudden = false, label, children } = props;
  const [busy, setBusy] = useState(false);
  const idle = !useSettled(sudden) || busy || disabled;
  async function onClick(): Promise<void> {
    if (idle) return;
    setBusy(true);
    await run().catch(notifyFailure);
    setBusy(false);
  }
  // A button that is really disabled would drop the keyboard's focus.
  return (
    <button
      type="button"
      class={classes("button", primary && "primary")}
      aria-label={label}
      aria-disabled={idle}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
