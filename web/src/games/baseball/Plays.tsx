/** What the picked card can do, with the server's word on how each play would turn out. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cardSymbol } from "../../cards/decks.ts";
import { Inked } from "../../cards/Inked.tsx";
import { classes } from "../../ui/classes.ts";
import { titled } from "../../ui/words.ts";
import type { TableProps } from "../game.ts";
import { type ReadMove, readMove } from "./moves.ts";

type Table = TableProps<"baseball">;

/** The plays that take a line each: a name, and what it does where the server has no preview. */
const PLAYS: Record<string, [name: string, effect?: string]> = {
  hit: ["Hit"],
  challenge: ["Challenge"],
  steal: ["Steal from"],
  sacrifice: ["Sacrifice from"],
  pickoff: ["Pick off at"],
  force: ["Force out at"],
  cancel: ["Cancel", "The action is void"],
  discard: ["Discard", "Give this card up"],
  peek: ["Peek", "See and reorder the stock's top three"],
  air: ["Air", "Discard it and draw two, then play on"],
};

/** The plays that come in sets, which share a line. */
const SETS: Record<string, string> = {
  earth: "Earth: make it a base, then play on",
  base: "Put it in place of a base",
  relief: "Relief: draw two for it and",
};

interface PlayProps {
  table: Table;
  move: string;
  name: string;
  effect?: string;
}

function Play({ table, move, name, effect }: PlayProps): JSX.Element {
  return (
    <button
      type="button"
      class={classes("play", move === table.hint && "hinted")}
      data-spot={move}
      data-target
      onClick={() => table.play(move)}
    >
      <b>
        <Inked text={name} />
      </b>{" "}
      {effect && <span>→ {effect}</span>}
    </button>
  );
}

export function Plays({ table, card }: { table: Table; card: string }): JSX.Element {
  const { view } = table;
  const [rank, setRank] = useState(readMove(table.hint ?? "").named ?? view.top_rank);
  const all = table.legal.map(readMove).filter(({ cards }) => cards.includes(card));
  const moves = (verb: string): ReadMove[] =>
    all.filter((move) => move.verb === verb && (move.named ?? rank) === rank);
  const shortName = ({ base, cards }: ReadMove): string =>
    base
      ? `${titled(base)} ${view.bases.find((at) => at.base === base)?.worth}`
      : cardSymbol(cards.find((other) => other !== card) ?? card);

  return (
    <section class="plays" aria-label={`Plays for ${cardSymbol(card)}`}>
      {all.some(({ named }) => named !== undefined) && (
        <label class="row">
          <span>
            Play it as <b>{rank}</b>
          </span>
          <input
            type="range"
            min={1}
            max={view.top_rank}
            value={rank}
            onInput={(event) => setRank(event.currentTarget.valueAsNumber)}
          />
        </label>
      )}
      {Object.entries(PLAYS).flatMap(([verb, [name, effect]]) =>
        moves(verb).map(({ move, base }) => (
          <Play
            key={move}
            table={table}
            move={move}
            name={base ? `${name} ${base}` : name}
            effect={view.previews[move] ?? effect}
          />
        )),
      )}
      {Object.entries(SETS).map(
        ([verb, name]) =>
          moves(verb).length > 0 && (
            <fieldset key={verb}>
              <legend>{name}</legend>
              {moves(verb).map((read) => (
                <Play key={read.move} table={table} move={read.move} name={shortName(read)} />
              ))}
            </fieldset>
          ),
      )}
    </section>
  );
}

/** The six ways to put back the cards that a Queen has shown. */
export function Orders({ table }: { table: Table }): JSX.Element {
  const cardAt = (place: string): string => cardSymbol(table.view.peeked[Number(place) - 1] ?? "");
  return (
    <section class="plays" aria-label="Orders">
      <fieldset>
        <legend>Top card first</legend>
        {table.legal.map((move) => (
          <Play
            key={move}
            table={table}
            move={move}
            name={move.split(" ").slice(1).map(cardAt).join("  ")}
          />
        ))}
      </fieldset>
    </section>
  );
}
