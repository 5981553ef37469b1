/** Diamond Combat. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ViewOf } from "../../api/types.ts";
import type { Chance } from "../../deal/chance.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { commas, t } from "../../words/index.ts";
import type { Drawing, TableProps } from "../game.ts";
import { MoveButton, Prompt } from "../Prompt.tsx";
import { useChoice } from "../use-choice.ts";
import { Board, holesOf } from "./Board.tsx";
import { Dice } from "./Dice.tsx";
import { geometryOf, opposite } from "./geometry.ts";
import { pegsOf } from "./Peg.tsx";

function instruction(
  { view, legal, last, seat }: TableProps<"combat">,
  picked: string | null,
): string {
  if (view.reviving) return t("web-combat-revive");
  if (legal.includes("pass")) return t("web-combat-must-pass");
  if (!picked && last?.detail.captured === seat) return t("web-combat-pick-after-capture");
  // A puzzle begins in the middle of a game, and has no dice.
  const isOpening = view.dice.length > 0 && view.seats[seat ?? 0]?.turns === 0;
  if (!picked && view.race && isOpening) return t("web-combat-pick-to-race", { supers: view.race });
  if (!picked) return t("web-combat-pick");
  const stuck = !legal.some((move) => holesOf(move)[0] === picked);
  return stuck ? t("web-combat-hemmed-in") : t("web-combat-choose");
}

function listed(holes: string[]): string {
  return commas(holes) || t("web-combat-no-hole");
}

/** A truce is announced this many turns ahead. */
const TRUCE_NOTICE = 10;
/** A race seldom meets the turn limit, so its turns are counted only when this few are left. */
const LIMIT_NOTICE = 20;

/** The rules in force that the board does not show. */
function Reminders({ view: { race, truce, seats, to_move } }: TableProps<"combat">): JSX.Element {
  const turns = truce ? truce - 1 - (seats[to_move ?? 0]?.turns ?? 0) : Infinity;
  return (
    <>
      {race && <small class="reminder">{t("web-combat-race", { supers: race })}</small>}
      {turns <= TRUCE_NOTICE && (
        <small class="reminder truce">{t("web-combat-truce", { turns: Math.max(turns, 0) })}</small>
      )}
    </>
  );
}

function Table(table: TableProps<"combat">): JSX.Element {
  const { view, names } = table;
  const [picked, pick] = useChoice(table, view.reviving ? undefined : holesOf(table.hint)[0]);
  const [planning, setPlanning] = useState(false);
  const waits = table.legal.length === 0 && !table.pending;
  const plan = waits ? table.plan : null;
  useEffect(() => setPlanning(false), [waits]);
  const plans = planning && !!plan;
  const status = plans ? t("web-combat-plan-prompt", { picked: !!picked }) : table.status;
  function togglePlanning(): void {
    pick(null);
    setPlanning(!plans);
  }
  const opening = view.dice.at(-1)?.map((roll) => roll ?? 0);
  const starter = opening?.indexOf(Math.max(...opening)) ?? 0;
  return (
    <>
      <div class="stage combat">
        <Board table={table} planning={plans} picked={picked} pick={pick} />
        <Reminders {...table} />
        {opening && !plans && view.seats.some(({ turns }) => turns === 0) && (
          <div class="opening">
            <Dice rounds={view.dice} />
            <p>
              {starter === table.seat
                ? t("web-combat-you-start")
                : t("web-combat-starts", { name: names[starter] ?? "" })}
            </p>
          </div>
        )}
        <ul class="unseen" aria-label={t("web-combat-position")}>
          {view.seats.map(({ supers, commons, home }, seat) => (
            <li key={home}>
              {t("web-combat-holes", {
                name: names[seat] ?? "",
                supers: listed(supers),
                commons: listed(commons),
              })}
            </li>
          ))}
        </ul>
      </div>
      <Prompt table={{ ...table, status }} text={instruction(table, picked)}>
        {plans && plan.moves.length > 0 && (
          <IconButton name="undo" label={t("web-combat-plan-retract")} onClick={plan.retract} />
        )}
        {plan && (
          <button type="button" class="button" onClick={togglePlanning}>
            {plans ? t("web-combat-plan-done") : t("web-combat-plan")}
          </button>
        )}
        <MoveButton table={table} move="pass">
          {view.reviving ? t("web-combat-decline") : t("web-table-pass")}
        </MoveButton>
      </Prompt>
    </>
  );
}

function seatNote(view: ViewOf<"combat">, seat: number): ComponentChildren {
  const side = view.seats[seat];
  if (!side || side.out) return t("web-combat-out");
  if (side.captured > 0)
    return <strong>{t("web-combat-captured", { supers: side.captured })}</strong>;
  if (!view.race || view.max_turns - side.turns <= LIMIT_NOTICE)
    return t("web-combat-turns", { turns: side.turns, most: view.max_turns });
  const goal = geometryOf(view.board, 0).holesOf(opposite(side.home));
  const across = side.supers.filter((hole) => goal.includes(hole)).length;
  return t("web-combat-across", { across, supers: view.race });
}

function advise(move: string, view: ViewOf<"combat">): string {
  const [from, to] = holesOf(move);
  if (!from) return view.reviving ? t("web-combat-hint-decline") : t("web-hint-pass");
  if (!to) return t("web-combat-hint-revive", { hole: from });
  const pegs = pegsOf(view);
  const isSuper = pegs.some((peg) => peg.hole === from && peg.isSuper);
  return pegs.some(({ hole }) => hole === to)
    ? t("web-combat-hint-capture", { from, to })
    : t("web-combat-hint-move", { isSuper, from, to });
}

function whyOver({ seats, max_turns, race }: ViewOf<"combat">, scores: number[]): string {
  const left = seats.filter(({ out }) => !out);
  if (left.length === 1) return t("web-combat-over-last-left");
  return !scores.includes(0) && left.every(({ turns }) => turns >= max_turns)
    ? t("web-combat-over-turns", { turns: max_turns })
    : race
      ? t("web-combat-over-race", { supers: race })
      : t("web-combat-over-arrived");
}

function isDealt(view: ViewOf<"combat">, chance: Chance): boolean {
  const rolls = view.dice.flat().filter((roll) => roll !== null);
  return rolls.length > 0 && rolls.every((roll, number) => roll === chance.roll(number));
}

export const combat: Drawing<"combat"> = {
  scoreUnit: () => t("web-combat-unit"),
  Table,
  advise,
  whyOver,
  seatNote,
  isDealt,
};
