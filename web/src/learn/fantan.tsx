/** How to play Branching Fantan. */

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
            rows={["9H . 9S . 9D", ". 8S . 8D .", ". . 7D . 7C", ". 6D . 6C ."]}
            label="Eight cards branching from the 7 of diamonds"
          />
        }
        caption="The 9♠ touches two cards, and follows both."
      >
        <p>
          Every card is dealt, and the 7♦ is laid at once. In turn, each player lays one card beside
          another. The first to empty their hand wins.
        </p>
        <p>
          A card must follow <b>every card that it touches</b>. Any card can start a branch. If you
          can lay a card you must; otherwise you pass.
        </p>
      </Topic>
      <Directions columns="the same suit" />
      <Topic
        title="Courts and wild cards"
        picture={<Spread rows={["JH . QS . X1"]} label="A Jack, a Queen and a joker" />}
        caption="You never have to play these in their special ways."
      >
        <p>
          When nothing of yours fits, you may lay a Jack, Queen or King apart, as a{" "}
          <b>new foundation</b> on which everyone can build.
        </p>
        <p>
          A joker or a Royal Ace is wild, and goes beside any card. The Royal Ace deck starts from
          the 6♦, and the 500 deck from the 8♦.
        </p>
      </Topic>
      <Topic title="Scoring">
        <p>
          Going out scores 25. Everyone else scores 1 for each card laid, less 2 for each card still
          held. If all pass in a row, the round is blocked and the best score wins.
        </p>
        <p>
          With a target, usually 100, rounds are dealt until one player leads alone with at least
          that total, or for 50 rounds.
        </p>
      </Topic>
      <Topic
        title="The Zodiac deck"
        picture={
          <Spread deck="zodiac" rows={["JC . QD . KH . JS"]} label="A sign of each element" />
        }
        caption="Fire, Earth, Water and Air."
      >
        <Terms
          of={{
            Earth: "signs are laid at the deal, as three foundations.",
            Fire: "signs go beside any card.",
            Air: "signs go where their suit fits, as whatever rank is called for.",
            Water: "signs go where their rank fits, whatever the suit.",
          }}
        />
        <p>Laying all three signs of one element yourself scores 10 more.</p>
      </Topic>
      <Topic title="Variants">
        <Terms
          of={{
            "Spine.":
              "Off the first column, a card needs a neighbour to its left or right. Holding a card back then really blocks others. Quick games use it.",
            "Any columns.": "Above and below take any suit.",
            "Diamond Force.":
              "You may pass at will, but after three passes in a row the next player must lay a card or draw one from a second deck, while that lasts.",
          }}
        />
      </Topic>
    </>
  );
}

export const fantan: Lesson<"fantan"> = {
  // One round of free branching goes to whoever holds the starter. These rules reward good play.
  firstMatch: {
    seats: 3,
    options: { branches: "spine", jokers: true, target: 30 },
    bots: ["easy", "easy"],
  },
  tips: [
    {
      text: "Be first to lay all your cards. The bright ones in your hand fit somewhere: pick one, then a lit cell.",
      when: ({ legal }) => !legal.includes("pass"),
    },
    {
      text: "Nothing fits, but a court may start a new foundation. Pick it, or pass.",
      when: offers(/@new/),
    },
    {
      text: "Nothing of yours fits just now, so pass.",
      when: ({ legal }) => legal.join() === "pass",
    },
    {
      text: "Ranks rise up the table and fall down it. Along ↗↙ the suit stays the same; along ↖↘ the colour changes.",
    },
    {
      text: "In this game a row grows only outward from the middle column, one card beside the last.",
    },
    {
      text: "A joker goes beside any card, so keep it for when nothing else fits.",
      when: offers(/^X/),
    },
    {
      text: "A card must fit every card that it touches. Try a dim card in any cell, and you will be told why it cannot go there.",
    },
    {
      text: "Aces and Kings are hard to place. Lay the cards that lead toward yours, and hold back those that only help others.",
    },
    {
      text: "Going out scores 25, and each card left in your hand costs 2. Rounds are dealt until someone leads with 30.",
    },
  ],
  Rules,
};
