/** A button for what cannot be undone: the first press asks, and the second acts. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { classes } from "./classes.ts";
import { useSettled } from "./gestures.ts";

interface ConfirmProps {
  label: string;
  /** What it says while it asks. */
  question: string;
  /** What would follow, shown while it asks. */
  warning?: string;
  icon?: ComponentChildren;
  class?: string;
  disabled?: boolean;
  onConfirm(): void;
}

export function Confirm(props: ConfirmProps): JSX.Element {
  const { label, question, warning, disabled } = props;
  // An answer counts only for the question that was asked.
  const terms = `${label} ${warning}`;
  const [asked, setAsked] = useState<string | null>(null);
  const asking = asked === terms && !disabled;
  const idle = !useSettled(asking) || disabled;
  function onClick(event: MouseEvent): void {
    if (idle) return;
    setAsked(asking ? null : terms);
    // Safari does not focus a button that is clicked, and so would never blur it.
    (event.currentTarget as HTMLElement).focus();
    if (asking) props.onConfirm();
  }
  return (
    <>
      <button
        type="button"
        class={classes("button", asking ? "danger" : props.class)}
        aria-disabled={idle}
        onClick={onClick}
        onBlur={() => setAsked(null)}
        onKeyDown={(event) => event.key === "Escape" && setAsked(null)}
      >
        {!asking && props.icon}
        {asking ? question : label}
      </button>
      {asking && warning && (
        <p class="warning" role="alert">
          {warning}
        </p>
      )}
    </>
  );
}
