/** The rule that Fantan and Cornerstones share. */

import type { JSX } from "preact";
import { Spread } from "../cards/Spread.tsx";
import { Terms, Topic } from "./lesson.tsx";

export function Directions({ columns }: { columns: string }): JSX.Element {
  return (
    <Topic
      title="The four directions"
      picture={
        <Spread
          rows={["8S . 8D", ". 7D .", "6D . 6C"]}
          label="The four cards that follow the 7 of diamonds"
        />
      }
      caption="Ranks rise up the table. The column runs from lower left to upper right."
    >
      <p>
        Diamonds tile on the slant, so the table is turned by an eighth. A card <b>follows</b> the
        one that it touches like this:
      </p>
      <Terms
        of={{
          "↗ Above:": `one higher, ${columns}.`,
          "↙ Below:": `one lower, ${columns}.`,
          "↖ Left:": "one higher, the other colour.",
          "↘ Right:": "one lower, the other colour.",
        }}
      />
      <p>
        Ranks do not wrap round. A wild card is a blank: it follows anything, and anything follows
        it. The table's corners remind you of all four.
      </p>
    </Topic>
  );
}
