/** How to play Napoleon's Tomb. */

import type { JSX } from "preact";
import { Spread } from "../cards/Spread.tsx";
import { type Lesson, offers, Terms, Topic } from "./lesson.tsx";

function Rules(): JSX.Element {
  return (
    <>
      <Topic
        title="The aim"
        picture={
          <Spread
            rows={[". . QH . .", ". 7S . 7H .", "2C . 6D . KS", ". 7D . 7C .", ". . 4S . ."]}
            label="A six among four sevens, and four side cells"
          />
        }
        caption="The tomb, the four foundations on its sides, and the four cells at its points."
      >
        <p>Move all 52 cards to five foundations. Suits do not matter.</p>
        <Terms
          of={{
            "The four outer foundations": "each start with a 7, and build up to a King.",
            "The tomb,":
              "in the centre, starts with a 6 and builds down to an ace, four times over.",
          }}
        />
      </Topic>
      <Topic
        title="Play"
        picture={<Spread rows={["# . 9D . 6S"]} label="The stock, the waste and a six" />}
        caption="The stock, the waste and the waiting sixes."
      >
        <p>
          Turn the stock onto the waste, one card at a time. There is only one pass, and only the
          waste's top card can move. It may go to a foundation, or wait:
        </p>
        <Terms
          of={{
            "Four side cells": "hold one card each, of any rank.",
            "The sixes": "have a pile of their own until the tomb needs one.",
          }}
        />
        <p>
          A waiting card can leave only for a foundation. Your score is the number of cards on the
          foundations.
        </p>
      </Topic>
    </>
  );
}

export const tomb: Lesson<"tomb"> = {
  firstMatch: { seats: 1, deal: "winnable" },
  tips: [
    {
      text: "Get every card onto the five gold foundations. Start by turning a card from the stock, at the lower left.",
    },
    {
      text: "This card fits an outer foundation. Those run from 7 up to King, in any suits.",
      when: offers(/^waste-[ns][ew]$/),
    },
    {
      text: "This card fits the tomb in the centre, which runs from 6 down to ace, four times.",
      when: offers(/^waste-tomb$/),
    },
    {
      text: "A waiting card can now go to a foundation. Pick the one with a dashed edge.",
      when: offers(/^([nesw]|sixes)-/),
    },
    {
      text: "Spare sixes wait in their own pile, at the upper right.",
      when: offers(/^waste-sixes$/),
    },
    {
      text: "The four points hold one card each. Keep them for cards that you will need soon, and leave the rest on the waste.",
      when: offers(/^waste-[nesw]$/),
    },
    { text: "There is only one pass. A buried card comes back only when all above it have gone." },
  ],
  Rules,
};
