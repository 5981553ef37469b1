/** Text in which the red cards are red. A row of cards alone runs from the left in every language. */

import type { JSX } from "preact";
import { isolated } from "../words/index.ts";

export function Inked({ text }: { text: string }): JSX.Element {
  const parts = isolated(text).split(/(\w{1,2}[♦♥])/);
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
