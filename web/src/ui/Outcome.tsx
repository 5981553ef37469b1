/** News that takes the place of the control that was pressed, and so takes its focus too. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export function Outcome({ children }: { children: ComponentChildren }): JSX.Element {
  const ref = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => ref.current?.focus(), []);
  return (
    <p ref={ref} class="callout" role="status" tabindex={-1}>
      {children}
    </p>
  );
}
