/** A question asked in place before something that cannot be undone. Its first answer is the safe one. */

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface QuestionProps {
  text: ComponentChildren;
  /** The answers' buttons. */
  children: ComponentChildren;
}

export function Question({ text, children }: QuestionProps): JSX.Element {
  const [id, ref] = [useId(), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    const [box, asker] = [ref.current, document.activeElement];
    box?.querySelector("button")?.focus();
    return () => {
      if (asker instanceof HTMLElement && box?.contains(document.activeElement)) asker.focus();
    };
  }, []);
  return (
    <div ref={ref} class="callout stack tight" role="alertdialog" aria-labelledby={id}>
      <p id={id}>{text}</p>
      <div class="row">{children}</div>
    </div>
  );
}
