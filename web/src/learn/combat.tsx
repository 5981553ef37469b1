/** How to play Diamond Combat. */

import type { JSX } from "preact";
import { holesOf } from "../games/combat/Board.tsx";
import { Diagram, type DiagramProps } from "../games/combat/Diagram.tsx";
import { geometryOf } from "../games/combat/geometry.ts";
import { boxOf } from "../games/combat/Tiling.tsx";
import type { TableProps } from "../games/game.ts";
import { type Lesson, Terms, Topic } from "./lesson.tsx";

const GEOMETRY = geometryOf("diamond", 0);
const CLOSE_UP = "-150 -105 300 210";

type FigureProps = Omit<DiagramProps, "geometry"> & { label: string; box?: string };

function Figure({ label, box = CLOSE_UP, ...position }: FigureProps): JSX.Element {
  return (
    <svg class="combat-board" viewBox={box} role="img" aria-label={label}>
      <Diagram geometry={GEOMETRY} {...position} />
    </svg>
  );
}

const OPENING = [0, 3].map((home) =>
  GEOMETRY.holesOf(home)
    .map((hole) => (GEOMETRY.cornersOf(home).includes(hole) ? `${hole}*` : hole))
    .join(" "),
);

function Rules(): JSX.Element {
  return (
    <>
      <Topic
        title="The aim"
        picture={
          <Figure label="The opening position for two" box={boxOf(GEOMETRY)} seats={OPENING} />
        }
        caption="Red starts at the bottom, and makes for the red diamond at the top."
      >
        <p>
          You start in one of six diamonds, your <b>home</b>, with twelve round <b>commons</b> and
          four star-shaped <b>supers</b>. Be first to move them all to the opposite diamond, which
          is glazed in your colour.
        </p>
        <p>
          Its four gilded corners are your <b>super spots</b>. Your supers must end there, and your
          commons fill the rest. The highest die starts, and a turn moves one peg.
        </p>
      </Topic>
      <Topic
        title="Steps and hops"
        picture={
          <Figure
            label="A common hops three times"
            seats={["l8 k8 j9", "i10"]}
            route="l8 j8 j10 h10"
          />
        }
        caption="One move: three hops, over anyone's pegs."
      >
        <p>
          A peg <b>steps</b> to an empty hole next to it. Or it <b>hops</b> straight over a
          neighbouring peg, anyone's, into the empty hole beyond, and may hop on in any direction as
          often as it likes. A peg that is hopped over stays.
        </p>
        <p>
          Long chains win races, so keep your pegs spaced as ladders for each other. You may pass
          only when you have no move.
        </p>
      </Topic>
      <Topic
        title="Supers"
        picture={
          <Figure
            label="A super hops two pegs and lands on a rival super"
            seats={["k9* j9", "i9 h9*"]}
            route="k9 h9"
          />
        }
        caption="The red super leaps two pegs, and captures the blue one."
      >
        <p>
          A super may also hop over <b>two pegs in a row</b>. If its hop lands on a rival's super it{" "}
          <b>captures</b> it, and the move ends. Three things are safe:
        </p>
        <Terms
          of={{
            "A common": "is never captured.",
            "A super on its own super spot": "is home and dry.",
            "A super next to the attacker's starting hole": "cannot be taken by it, by any route.",
          }}
        />
        <p>Lose your last super and you are out, with all your pegs.</p>
      </Topic>
      <Topic
        title="Revival"
        picture={
          <Figure
            label="A super arrives on a super spot"
            box="-150 -345 300 210"
            seats={["e13* b16 c15", "d16"]}
            route="e13 d14"
          />
        }
        caption="Arriving on a super spot brings back a captured super."
      >
        <p>
          You need all four supers to win. When one of yours arrives on a super spot from off them,
          you may put one captured super back on an empty hole of your home.
        </p>
        <p>
          An arrival before the capture earns nothing, but a super may step off its spot and arrive
          again.
        </p>
      </Topic>
      <Topic title="The end">
        <p>
          You win by filling your destination, or as the last seat left. The score is the distance
          that you still have to go, so lower is better.
        </p>
        <Terms
          of={{
            "No blocking.":
              "From your 61st turn, a rival's common in your destination counts as filling its hole, so long as none of your supers is captured.",
            "The turn limit.":
              "When it is reached, 200 turns each by default, the least distance wins.",
            "The classic board":
              "is plain Chinese Checkers: the star alone, ten commons each and no supers.",
          }}
        />
      </Topic>
    </>
  );
}

function canCapture({ view, legal }: TableProps<"combat">): boolean {
  const supers = view.seats.flatMap((seat) => seat.supers);
  return legal.some((move) => supers.includes(holesOf(move)[1] ?? ""));
}

export const combat: Lesson<"combat"> = {
  firstMatch: { seats: 2, options: { max_turns: 20 }, bots: ["easy"] },
  tips: [
    {
      text: "Your pegs are nearest you, and race to the diamond of your colour at the top. Pick one from the front, then a lit hole.",
    },
    {
      text: "One of your supers can capture. Pick each super and look for a dashed ring round a rival's.",
      when: canCapture,
    },
    {
      text: "A super of yours is captured. Bring another onto a gilded super spot to win it back.",
      when: ({ view, seat }) => !!view.seats[seat ?? 0]?.captured,
    },
    {
      text: "A peg can hop over a neighbour into the empty hole beyond. Try one from further back.",
    },
    {
      text: "Hops chain into one move. Leave single gaps between your pegs, and those behind can cross the board.",
    },
    {
      text: "The stars are supers. They can hop two pegs in a row, and capture a rival's super by landing on it.",
    },
    {
      text: "The number by your name is your distance to go. This short game ends after 20 turns, and the lower number wins.",
    },
  ],
  Rules,
};
