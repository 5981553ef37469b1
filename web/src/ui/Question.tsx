/** A question asked in place before something that cannot be undone. Its first answer is the safe one. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";

interface QuestionProps {
  text: ComponentChildren;
  /** The answers' buttons. */
  children: ComponentChildren;
}

export function Question({ text, children }: QuestionProps): JSX.Element {
  const [id, ref] = [useId(), useRef<HTMLDivElement>(null)];
  useEffect(() => ref.current?.querySelector("button")?.focus(), []);
  return (
    <div ref={ref} class="callout stack tight" role="alertdialog" aria-labelledby={id}>
      <p id={id}>{text}</p>
      <div class="row">{children}</div>
    </div>
  );
}
