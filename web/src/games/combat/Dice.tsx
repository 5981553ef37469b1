/** The dice that chose who starts. */

import type { JSX } from "preact";
import { SeatMark } from "../../ui/SeatMark.tsx";
import { t } from "../../words/index.ts";

/** For each roll, the places of its dots on a grid of three by three. */
const DOTS = ["4", "26", "246", "0268", "02468", "023568"];

function Die({ roll }: { roll: number }): JSX.Element {
  return (
    <svg class="die" viewBox="-16 -16 32 32" role="img" aria-label={t("web-combat-die", { roll })}>
      <rect x={-15} y={-15} width={30} height={30} rx={6} />
      {[...(DOTS[roll - 1] ?? "")].map(Number).map((dot) => (
        <circle key={dot} cx={((dot % 3) - 1) * 8} cy={(Math.floor(dot / 3) - 1) * 8} r={3} />
      ))}
    </svg>
  );
}

export function Dice({ rounds }: { rounds: (number | null)[][] }): JSX.Element {
  return (
    <div class="dice">
      {rounds[0]?.map((_, seat) => (
        <div key={seat}>
          <SeatMark seat={seat} />
          {rounds.map((round, n) => round[seat] && <Die key={n} roll={round[seat]} />)}
        </div>
      ))}
    </div>
  );
}
