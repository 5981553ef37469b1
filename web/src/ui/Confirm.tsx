/** A button for what cannot be undone: the first press asks, and the second acts. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";

export function Confirm({ label, onConfirm }: { label: string; onConfirm(): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  function onClick(event: MouseEvent): void {
    // The second half of a double click is no answer.
    if (event.detail > 1) return;
    setAsking(!asking);
    // Safari does not focus a button that is clicked, and so would never blur it.
    (event.currentTarget as HTMLElement).focus();
    if (asking) onConfirm();
  }
  return (
    <button
      type="button"
      class={asking ? "button danger" : "button"}
      onClick={onClick}
      onBlur={() => setAsking(false)}
    >
      {asking ? `Really ${label.toLowerCase()}?` : label}
    </button>
  );
}
