/** The table of any game that describes its view in the shared vocabulary. */

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Hand } from "../../cards/Hand.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { classes } from "../../ui/classes.ts";
import { capped } from "../../ui/words.ts";
import { isolated, t, tell } from "../../words/index.ts";
import type { Turn } from "../game.ts";
import { MoveButton, Prompt } from "../Prompt.tsx";
import { Cloth, type Touch } from "./Cloth.tsx";
import { Counters } from "./Counters.tsx";
import { type Habits, type Picking, usePicking } from "./use-picking.ts";
import { areasOf, begunBy, type Pile, sizeOf, type Table, touchesOf } from "./vocabulary.ts";
import "./shared.css";

/** The buttons that a phone has room for beside the prompt, and their characters in all. */
const BESIDE = { buttons: 3, characters: 16 };

export interface SharedTableProps extends Habits {
  table: Table;
  turn: Turn;
  last: Touch | null;
  /** What to do, in the game's own words. */
  instruct?(picking: Picking): string;
  /** A pile in the game's own words, for a screen reader. */
  pileInWords?(pile: Pile): string;
  /** The game's own buttons, in place of one for each move that touches nothing. */
  buttons?: ComponentChildren;
}

function instruction(table: Table, { picks, isOwn, firsts, next, asked }: Picking): string {
  const open = begunBy(table.choices, picks);
  if (isOwn && open.length === 0) return t("web-shared-stuck");
  if (isOwn && open.some(({ touches }) => touches.length === picks.length))
    return t("web-shared-which", { mayGoOn: next.size > 0 });
  if (isOwn) return t("web-shared-choose");
  if (table.prompt) return tell(table.prompt.sentence, table.prompt.text);
  if (next.size > 0) return t(firsts.size > 1 ? "web-shared-choose-or-pick" : "web-shared-choose");
  return t(firsts.size > 0 || asked.length === 0 ? "web-shared-pick" : "web-shared-press");
}

function Buttons({
  moves,
  turn,
  isDue,
}: {
  moves: string[];
  turn: Turn;
  isDue: boolean;
}): JSX.Element {
  const isAlone = turn.names.length === 1;
  return (
    <>
      {moves.map((move) =>
        // By custom this move ends a patience, which one slip should not.
        isAlone && move === "stop" && turn.legal.length > 1 ? (
          <Confirm
            key={move}
            label={t("web-patience-end")}
            question={t("web-patience-really-stop")}
            warning={t("web-shared-can-play")}
            class={classes(turn.hint === move && "hinted")}
            onConfirm={() => turn.play(move)}
          />
        ) : (
          <MoveButton
            key={move}
            table={turn}
            move={move}
            primary={turn.legal.length === 1}
            target={isDue}
          >
            {isolated(/^[a-z]{2,}( |$)/.test(move) ? capped(move) : move)}
          </MoveButton>
        ),
      )}
    </>
  );
}

export default function SharedTable(props: SharedTableProps): JSX.Element {
  const { table, turn } = props;
  const { seat, legal, pending, hint, better } = turn;
  const picking = usePicking(table, turn, props);
  const { picks, isOwn, firsts, next } = picking;
  const last = pending ? { seat, touches: touchesOf(table, pending) } : props.last;

  const own = areasOf(table, "hand").find((hand) => hand.seat === seat);
  const dealt = useRef(0);
  dealt.current = Math.max(dealt.current, own ? sizeOf(own) : 0);
  const isWanted = isOwn && !!own?.cards.some((card) => next.has(card));

  // Where only the whole move tells it from others, the better one is also named.
  const isNamed = better && begunBy(table.choices, touchesOf(table, better)).length > 1;
  const moves =
    better && (isNamed || touchesOf(table, better).length === 0) ? [better] : picking.asked;
  const isDue = isOwn && touchesOf(table, moves[0]).length > 0;
  const isBeside = moves.length <= BESIDE.buttons && moves.join("").length <= BESIDE.characters;
  const buttons = <Buttons moves={moves} turn={turn} isDue={isDue} />;
  const missed = picking.missed
    ? t(next.size > 0 ? "web-shared-not-there" : "web-shared-no-move")
    : null;

  return (
    <>
      <Counters table={table} names={turn.names} />
      <div class="stage cloth shared-stage">
        <Cloth
          table={table}
          turn={turn}
          last={last}
          own={own}
          picking={picking}
          pileInWords={props.pileInWords}
        />
        {!isBeside && (
          // biome-ignore lint/a11y/useSemanticElements: these are no part of a form.
          <div class="tray" role="group" aria-label={t("web-shared-moves")}>
            {buttons}
          </div>
        )}
      </div>
      <Prompt
        table={{ ...turn, refusal: turn.refusal ?? missed }}
        text={props.instruct?.(picking) ?? instruction(table, picking)}
      >
        {props.buttons ?? (isBeside && buttons)}
      </Prompt>
      {own && (
        <Hand
          cards={own.cards}
          faceDown={own.hidden}
          dealt={dealt.current}
          deck={table.deck}
          better={better ? touchesOf(table, better) : touchesOf(table, hint).slice(picks.length)}
          choice={
            legal.length > 0
              ? {
                  playable: isWanted ? [...picks, ...next] : [...firsts, ...next],
                  picked: picks,
                  isWanted,
                  pick: (card, again) => picking.pick(card, true, again),
                }
              : undefined
          }
        />
      )}
    </>
  );
}
