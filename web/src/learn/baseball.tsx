/** How to play Diamond Baseball. */

import type { JSX } from "preact";
import { Spread } from "../cards/Spread.tsx";
import { baseball as game } from "../games/baseball/index.tsx";
import { type Lesson, offers, Terms, Topic } from "./lesson.tsx";

function Rules(): JSX.Element {
  return (
    <>
      <Topic
        title="The aim"
        picture={<game.Poster />}
        caption="Home is worth 5 and first 8, so a hit is measured against 5."
      >
        <p>
          Score more runs than your rival. In each inning both sides bat until three are out, or for
          twelve turns. A tie goes to extra innings.
        </p>
        <p>
          Each base is a card, <b>worth</b> its rank. A played card's <b>value</b> is its rank, plus
          1 for a red card at bat or a black card in the field.
        </p>
        <p>
          On your turn you draw a card and <b>announce</b> one action, which takes effect only once
          your rival has answered it. Each half-inning starts with hands of at least seven; nobody
          draws beyond ten.
        </p>
      </Topic>
      <Topic
        title="Hits"
        picture={<Spread rows={["4S . 5C . 5H . 7C"]} label="Four cards of rising value" />}
        caption="Against a 5, with cheap bases ahead: an out, a single, a double and a triple."
      >
        <p>
          A hit's <b>lead</b> is its value less the lower of home and first. Below 0 is an out, 0 a
          single, 1 a double, 2 a triple and 3 or more a home run.
        </p>
        <p>
          The batter stops short of second, third or home if that base is worth more than the hit.
          Every runner moves as far as the batter, and carries the lead, at most 3, as a{" "}
          <b>margin</b>.
        </p>
        <p>You need not work this out: pick a card, and the table tells you what it would do.</p>
      </Topic>
      <Topic
        title="Answers"
        picture={<Spread rows={["10S . JC . KH"]} label="A ten, a Jack and a King" />}
        caption="A higher card or a Jack stops a hit. A King stops anything."
      >
        <Terms
          of={{
            Allow: "the action, and take your own turn.",
            Challenge:
              "a hit with a higher value, or any Jack, for an out. That is your whole turn, and the batter may answer it.",
            Cancel:
              "any action or challenge with a King. That is your whole turn, and your rival must discard a card.",
          }}
        />
        <p>You are always asked, so that a pause says nothing about your hand.</p>
      </Topic>
      <Topic title="Other actions">
        <Terms
          of={{
            "Sacrifice, at bat:":
              "spend any card to move a runner up to a free base, with margin 0.",
            "Steal, at bat:":
              "a runner moves up to a free base if your value is at least its worth, and is otherwise out.",
            "Pickoff, in the field:":
              "a runner is out if your value is more than its base's worth plus its margin.",
            "Force, in the field:": "a Jack puts any runner out.",
            "Relief, in the field:": "discard two cards and draw two.",
            "Change a base:":
              "either side may replace a base's card. Bases stay when the sides change.",
            "Peek:": "a Queen lets you see and reorder the stock's top three cards.",
          }}
        />
      </Topic>
      <Topic
        title="Other decks"
        picture={
          <Spread deck="zodiac" rows={["QC . JD . JH . KS"]} label="A sign of each element" />
        }
        caption="Fire, Earth, Water and Air."
      >
        <p>
          A wild card names any rank as it is played, and is worth 7 if dealt to a base. The
          Zodiac's signs have these powers in place of the courts':
        </p>
        <Terms
          of={{
            Fire: "hits are at least singles, and cannot be challenged.",
            Earth: "becomes a base at once, and your turn goes on.",
            Water: "cancels like a King, but nobody discards and your turn goes on.",
            Air: "is discarded to draw two, and your turn goes on.",
          }}
        />
        <p>In solitaire you play both sides, and win if the side that bats first does.</p>
      </Topic>
    </>
  );
}

export const baseball: Lesson<"baseball"> = {
  firstMatch: { seats: 2, options: { innings: 2 }, seating: "in_order", bots: ["easy"] },
  tips: [
    {
      text: "You bat first. Under each card is what its hit would do. Pick a card, then choose Hit.",
      when: offers(/^hit/),
    },
    {
      text: "Now you field. Challenge a hit with a card marked “stops”, or allow it and save your cards.",
      when: offers(/^challenge/),
    },
    {
      text: "A King can cancel this, and costs your rival a card. Is it worth one?",
      when: offers(/^cancel/),
    },
    {
      text: "A King has cancelled your play, and that costs you a card. Give up your weakest.",
      when: offers(/^discard/),
    },
    {
      text: "You draw after your rival does, so put the best card second.",
      when: offers(/^order/),
    },
    {
      text: "Every action waits for an answer. With none to give, allow it.",
      when: offers(/^allow/),
    },
    {
      text: "You have a runner. Any card can sacrifice it one base on, even home.",
      when: offers(/^sacrifice/),
    },
    {
      text: "A high card can pick a runner off, and a Jack always forces one out.",
      when: offers(/^pickoff/),
    },
    {
      text: "In the field, put high cards on home and first to make hitting hard, or trade two poor cards by relief.",
      when: offers(/^relief/),
    },
    {
      text: "Hits are measured against the lower of home and first. A low card put on either makes your next hits longer.",
      when: offers(/^hit/),
    },
  ],
  Rules,
};
