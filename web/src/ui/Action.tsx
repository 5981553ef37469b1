/** A button that asks the server for something, once at a time, and reports a refusal. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { notifyFailure } from "../state/notice.ts";
import { classes } from "./classes.ts";

interface ActionProps {
  run(): Promise<unknown>;
  primary?: boolean;
  disabled?: boolean;
  label?: string;
  children: ComponentChildren;
}

export function Action({ run, primary, disabled, label, children }: ActionProps): JSX.Element {
  const [busy, setBusy] = useState(false);
  async function onClick(): Promise<void> {
    if (busy || disabled) return;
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
      aria-disabled={busy || disabled}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
