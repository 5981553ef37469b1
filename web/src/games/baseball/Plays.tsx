/** What the picked card can do, with the server's word on how each play would turn out. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ViewOf } from "../../api/types.ts";
import { cardSymbol } from "../../cards/decks.ts";
import { Inked } from "../../cards/Inked.tsx";
import { classes } from "../../ui/classes.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { titled } from "../../ui/words.ts";
import type { TableProps } from "../game.ts";
import { orderOf, type ReadMove, readMove } from "./moves.ts";

type Table = TableProps<"baseball">;

/** The plays that one press makes, and what each does where the server has no preview. */
function directPlays({ deck, challenge }: ViewOf<"baseball">): Record<string, string> {
  const stops = challenge ? "Their challenge is void and your hit stands." : "Their play is void.";
  return {
    hit: "",
    challenge: "",
    cancel:
      deck === "zodiac"
        ? `${stops} You spend this sign, and play on.`
        : `${stops} They discard a card; you spend the King and your turn.`,
    discard: "Give this card up.",
  };
}

/** The plays that open a second step: a name, and the whole of what the play does. */
const STEPPED: Record<string, [name: string, asks: string]> = {
  steal: ["Steal", "Spend this card on a steal by the runner on:"],
  sacrifice: ["Sacrifice", "Spend this card to move up the runner on:"],
  pickoff: ["Pick off", "Spend this card to pick off the runner on:"],
  force: ["Force", "Spend this Jack to force out the runner on:"],
  base: ["Base", "Put this card in place of a base. That is your turn."],
  relief: [
    "Relief",
    "Discard this card and another, and draw two. That is your turn. Choose the other.",
  ],
  peek: [
    "Peek",
    "Spend this Queen and your turn to see the stock's top three cards, and reorder them.",
  ],
  earth: ["Earth", "Make this sign a base at once, and play on."],
  air: ["Air", "Discard this sign, draw two cards, and play on."],
};

interface PlayProps {
  spot: string;
  name: string;
  effect?: string;
  class?: string;
  hinted: boolean;
  onClick(): void;
}

function Play({ spot, name, effect, hinted, onClick, ...rest }: PlayProps): JSX.Element {
  return (
    <button
      type="button"
      class={classes("play", rest.class, !effect && "short", hinted && "hinted")}
      data-spot={spot}
      data-target
      onClick={onClick}
    >
      <b>
        <Inked text={name} />
      </b>{" "}
      {effect && <span>→ {effect}</span>}
    </button>
  );
}

function making(table: Table, move: string): Pick<PlayProps, "spot" | "hinted" | "onClick"> {
  return { spot: move, hinted: move === table.hint, onClick: () => table.play(move) };
}

interface PlaysProps {
  table: Table;
  card: string;
  close(): void;
}

export function Plays({ table, card, close }: PlaysProps): JSX.Element {
  const { view } = table;
  const hint = readMove(table.hint ?? "");
  const hintedVerb = hint.cards.includes(card) ? hint.verb : "";
  const [rank, setRank] = useState(hint.named ?? view.top_rank);
  const [verb, setVerb] = useState(hintedVerb);
  const all = table.legal.map(readMove).filter(({ cards }) => cards.includes(card));
  const moves = (wanted: string): ReadMove[] =>
    all.filter((move) => move.verb === wanted && (move.named ?? rank) === rank);
  const [name, asks] = STEPPED[verb] ?? [];

  function option({ move, base, cards }: ReadMove): JSX.Element {
    const other = cards.find((held) => held !== card);
    const worth = view.bases.find((at) => at.base === base)?.worth;
    const words =
      verb === "base" || verb === "earth"
        ? { name: `${titled(base ?? "")} ${worth}` }
        : {
            name: base ? titled(base) : other ? cardSymbol(other) : (name ?? ""),
            effect: base && view.previews[move],
          };
    return <Play key={move} {...making(table, move)} {...words} />;
  }

  const ranking = all.some((move) => move.named !== undefined && (!asks || move.verb === verb)) && (
    <label>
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
  );

  return (
    <section class="plays" aria-label={`Plays for ${cardSymbol(card)}`}>
      {asks ? (
        <div class="choices" key={verb}>
          <p>{asks}</p>
          {ranking && <div class="whole row">{ranking}</div>}
          {moves(verb).map(option)}
        </div>
      ) : (
        <div class="choices">
          {ranking}
          {Object.entries(directPlays(view)).flatMap(([direct, effect]) =>
            moves(direct).map(({ move }) => (
              <Play
                key={move}
                {...making(table, move)}
                class="whole"
                name={titled(direct)}
                effect={effect || view.previews[move]}
              />
            )),
          )}
          {Object.entries(STEPPED).map(
            ([stepped, [label]]) =>
              moves(stepped).length > 0 && (
                <Play
                  key={stepped}
                  spot={stepped}
                  name={`${label}…`}
                  hinted={stepped === hintedVerb}
                  onClick={() => setVerb(stepped)}
                />
              ),
          )}
        </div>
      )}
      {asks ? (
        <IconButton name="previous" label="Other plays" onClick={() => setVerb("")} />
      ) : (
        <IconButton name="close" label="Put the card back" onClick={close} />
      )}
    </section>
  );
}

/** The six ways to put back the cards that a Queen has shown. */
export function Orders({ table }: { table: Table }): JSX.Element {
  return (
    <section class="plays" aria-label="Orders">
      <div class="choices orders">
        <p>Put the stock's top three cards back, the top one first:</p>
        {table.legal.map((move) => (
          <Play key={move} {...making(table, move)} name={orderOf(move, table.view).join(" ")} />
        ))}
      </div>
    </section>
  );
}
