/** A box that scrolls, and keeps its current or newest line in sight. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSize } from "../ui/use-size.ts";

interface ScrollProps {
  label: string;
  /** It scrolls whenever this changes. */
  follow: unknown;
  /** Whether screen readers read out new lines. */
  announces?: boolean;
  children: ComponentChildren;
}

export function Scroll({ label, follow, announces, children }: ScrollProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const height = useSize(ref).y;
  useLayoutEffect(() => {
    const box = ref.current;
    const current = box?.querySelector<HTMLElement>('[aria-current="true"]');
    box?.scrollTo(0, current ? current.offsetTop - height / 2 : box.scrollHeight);
  }, [follow, height]);
  return (
    <div
      class="scroll"
      ref={ref}
      role="log"
      aria-label={label}
      aria-live={announces ? "polite" : "off"}
      tabindex={0}
    >
      {children}
    </div>
  );
}
