/** Diamond Combat. */

import type { ComponentChildren, JSX } from "preact";
import type { ViewOf } from "../../api/types.ts";
import type { Chance } from "../../deal/chance.ts";
import type { GameUi, TableProps } from "../game.ts";
import { MoveButton, Prompt } from "../Prompt.tsx";
import { useChoice } from "../use-choice.ts";
import { Board, holesOf } from "./Board.tsx";
import { Diagram } from "./Diagram.tsx";
import { Dice } from "./Dice.tsx";
import { geometryOf } from "./geometry.ts";
import { pegsOf } from "./Peg.tsx";

function instruction(
  { view, legal, last, seat }: TableProps<"combat">,
  picked: string | null,
): string {
  if (view.reviving) return "You may revive a super: choose a lit hole in your home.";
  if (legal.includes("pass")) return "You have no move, so you must pass.";
  if (!picked && last?.detail.captured === seat) return "Your super is captured! Pick a peg.";
  if (!picked) return "Your turn. Pick a peg.";
  const stuck = !legal.some((move) => holesOf(move)[0] === picked);
  return stuck ? "That peg is hemmed in. Pick another." : "Choose a lit hole.";
}

function Table(table: TableProps<"combat">): JSX.Element {
  const { view, names } = table;
  const [picked, pick] = useChoice(table, view.reviving ? undefined : holesOf(table.hint)[0]);
  const opening = view.dice.at(-1)?.map((roll) => roll ?? 0);
  const starter = opening?.indexOf(Math.max(...opening)) ?? 0;
  return (
    <>
      <div class="stage combat">
        <Board table={table} picked={picked} pick={pick} />
        {opening && view.seats.some(({ turns }) => turns === 0) && (
          <div class="opening">
            <Dice rounds={view.dice} />
            <p>{starter === table.seat ? "You start" : `${names[starter]} starts`}</p>
          </div>
        )}
        <ul class="unseen" aria-label="Position">
          {view.seats.map(({ supers, commons, home }, seat) => (
            <li key={home}>
              {names[seat]}: supers on {supers.join(", ") || "no hole"}; pegs on{" "}
              {commons.join(", ") || "no hole"}.
            </li>
          ))}
        </ul>
      </div>
      <Prompt table={table} text={instruction(table, picked)}>
        <MoveButton table={table} move="pass">
          {view.reviving ? "Decline" : "Pass"}
        </MoveButton>
      </Prompt>
    </>
  );
}

function seatNote(view: ViewOf<"combat">, seat: number): ComponentChildren {
  const side = view.seats[seat];
  if (!side || side.out) return "Out";
  const turn = `${side.turns} of ${view.max_turns} turns`;
  if (side.captured === 0) return turn;
  return <strong>{side.captured === 1 ? "1 super" : `${side.captured} supers`} captured</strong>;
}

function advise(move: string, view: ViewOf<"combat">): string {
  const [from, to] = holesOf(move);
  if (!from) return view.reviving ? "decline to revive a super" : "pass";
  if (!to) return `revive a super on ${from}`;
  const pegs = pegsOf(view);
  const peg = pegs.find(({ hole }) => hole === from)?.isSuper ? "super" : "peg";
  const captures = pegs.some(({ hole }) => hole === to);
  return `move the ${peg} on ${from} to ${to}${captures ? ", capturing a super" : ""}`;
}

function whyOver({ seats, max_turns }: ViewOf<"combat">, scores: number[]): string {
  const left = seats.filter(({ out }) => !out);
  if (left.length === 1) return "The last rival super was captured.";
  return !scores.includes(0) && left.every(({ turns }) => turns >= max_turns)
    ? `All ${max_turns} turns were played, and the least distance to go wins.`
    : "The winner's pegs reached their destination.";
}

/** A game under way, turned so that it runs from left to right. */
function Poster(): JSX.Element {
  const geometry = geometryOf("diamond", 4.5);
  return (
    <svg
      class="combat-board"
      viewBox="-385 -120 770 240"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Diagram
        geometry={geometry}
        seats={[
          "q1* p2 o3 p3 o2 n4* m5 m4 l7 j7 k8* i9",
          "a17* b16 b15 c15 d15 e14 e12 f12 g11* h9 g9",
        ]}
        route="m6 k8"
      />
    </svg>
  );
}

function isDealt(view: ViewOf<"combat">, chance: Chance): boolean {
  const rolls = view.dice.flat().filter((roll) => roll !== null);
  return rolls.length > 0 && rolls.every((roll, number) => roll === chance.roll(number));
}

export const combat: GameUi<"combat"> = {
  name: "Diamond Combat",
  tagline: "2 to 6 players",
  blurb: "Race your pegs across the star. Supers leap further, and capture each other.",
  quickStart: { seats: 2 },
  scoreUnit: () => "to go",
  Poster,
  Table,
  advise,
  whyOver,
  isOut: (view, seat) => view.seats[seat]?.out ?? false,
  seatNote,
  isDealt,
};
