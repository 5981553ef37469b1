/** Text in which the red cards are red. */

import type { JSX } from "preact";

export function Inked({ text }: { text: string }): JSX.Element {
  const parts = text.split(/(\w{1,2}[♦♥])/);
  return (
    <>
      {parts.map((part, i) =>
        i % 2 ? (
          <span key={i} class="red-card">
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}
