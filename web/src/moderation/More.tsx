/** The next page of a list, which is fetched on request and shown below this one. */

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../words/index.ts";

export function More({ children }: { children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  const ref = useRef<HTMLDivElement>(null);
  function show(): void {
    ref.current?.focus();
    setOpen(true);
  }
  return (
    <div ref={ref} class="stack more" tabindex={-1}>
      {open ? (
        children
      ) : (
        <button type="button" class="button" onClick={show}>
          {t("web-desk-more")}
        </button>
      )}
    </div>
  );
}
