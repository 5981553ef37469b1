/** How to play Cornerstones Patience. */

import type { JSX } from "preact";
import { Spread } from "../cards/Spread.tsx";
import { Directions } from "./Directions.tsx";
import { type Lesson, offers, Terms, Topic } from "./lesson.tsx";

function Rules(): JSX.Element {
  return (
    <>
      <Topic
        title="The aim"
        picture={
          <Spread
            rows={["4H . 9C", ". 2S .", "QD . 7S"]}
            label="The Origin Stone and four cornerstones"
          />
        }
        caption="The five dealt cards need not follow one another."
      >
        <p>
          The first card is the Origin Stone, and the four round it are the <b>cornerstones</b>. You
          win if, when you stop, at least <b>40 cards</b> are on the table and each of those four is{" "}
          <b>built on</b>: some card was laid that follows from it.
        </p>
        <p>
          You hold three cards, and may lay any of them. Drawing sets the rest aside and brings the
          next three. You go through the stock three times, in the same order.
        </p>
      </Topic>
      <Directions columns="any suit (or the same suit, in the hard game)" />
      <Topic
        title="Sequences"
        picture={
          <Spread
            rows={[". . . 7C", "6D . 6H .", ". 5S . .", ". . 4H ."]}
            label="Three sequences leaving a 5 of spades"
          />
        }
        caption="The cornerstone 5♠ is open on every side. The 7♣ is open only onward."
      >
        <p>
          A cornerstone is open in all four directions. Any other card is open only onward, the way
          that its sequence runs. A number card goes in a cell that some card is open toward, and
          must follow every card that is.
        </p>
        <Terms
          of={{
            "Junctions.":
              "A card that continues two sequences at once is open in all four directions.",
            "No dead ends.":
              "Unless it is a junction, a card cannot run into one that does not follow from it, except a cornerstone.",
            Aces: "are low where that is legal, and otherwise high, above the King.",
          }}
        />
      </Topic>
      <Topic
        title="New cornerstones"
        picture={<Spread rows={["JC . QH . KS"]} label="Three courts" />}
        caption="A court always has a place."
      >
        <p>
          A court or a wild card goes in any empty cell beside a card, and is a new cornerstone. A
          court counts as building on a first cornerstone only if its rank and suit fit.
        </p>
        <p>
          In the Zodiac deck, a sign goes in any cell that a card is open toward, follows whatever
          is there, and is a new cornerstone too.
        </p>
      </Topic>
    </>
  );
}

export const cornerstones: Lesson<"cornerstones"> = {
  firstMatch: { seats: 1, deal: "winnable" },
  tips: [
    {
      text: "Get 40 cards on the table. Each open cell shows the rank that it calls for: pick a bright card, then a lit cell.",
      when: offers(/@/),
    },
    {
      text: "Nothing here fits, so draw three more. What you set aside comes round again, for three passes in all.",
      when: (table) => !offers(/@/)(table),
    },
    {
      text: "You have won if you stop now. Or go on, and try for the whole deck.",
      when: ({ view }) => view.winning,
    },
    {
      text: "A court goes beside any card and opens new sequences. Give it room, and do not block a cornerstone marked “!”.",
      when: ({ view }) => !!view.hand?.some((card) => /^[JQK]/.test(card)),
    },
    {
      text: "The four cards marked “!” must each be built on before you can win. Serve them first.",
    },
    { text: "Ranks rise up the table and fall down it. Along ↖↘ the colour must change too." },
    {
      text: "A card that continues two sequences at once is a junction, and opens in every direction. Undo is there if you want to experiment.",
    },
  ],
  Rules,
};
