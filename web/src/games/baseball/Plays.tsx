/** What the picked card can do, with the server's word on how each play would turn out. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ViewOf } from "../../api/types.ts";
import { cardSymbol } from "../../cards/decks.ts";
import { Inked } from "../../cards/Inked.tsx";
import { classes } from "../../ui/classes.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { isMirrored, rich, t } from "../../words/index.ts";
import type { TableProps } from "../game.ts";
import { type Choice, choiceOf, onOffer, orderOf, previewOf } from "./moves.ts";

type Table = TableProps<"baseball">;

/** The plays that one press makes. */
const DIRECT = ["hit", "challenge", "cancel", "discard"] as const;

/** The plays that open a second step. */
const STEPPED = [
  "steal",
  "sacrifice",
  "pickoff",
  "force",
  "base",
  "relief",
  "peek",
  "earth",
  "air",
] as const;

function effectOf({ verb, move }: Choice, view: ViewOf<"baseball">): string | undefined {
  if (verb === "discard") return t("web-baseball-effect-discard");
  if (verb !== "cancel") return previewOf(move, view);
  const voids = view.challenge ? "challenge" : "play";
  return t(view.deck === "zodiac" ? "web-baseball-effect-water" : "web-baseball-effect-king", {
    voids,
  });
}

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
      {effect && (
        <span>
          {isMirrored() ? "←" : "→"} {effect}
        </span>
      )}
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
  const hint = choiceOf(table.hint, view);
  const hintedVerb = hint?.cards.includes(card) ? hint.verb : "";
  const [rank, setRank] = useState(hint?.named ?? view.top_rank);
  const [verb, setVerb] = useState<string>(hintedVerb);
  const all = onOffer(table).filter(({ cards }) => cards.includes(card));
  const moves = (wanted: string): Choice[] =>
    all.filter((move) => move.verb === wanted && (move.named ?? rank) === rank);
  const step = STEPPED.find((stepped) => stepped === verb);

  function option(verb: (typeof STEPPED)[number], { move, base, cards }: Choice): JSX.Element {
    const play = (name: string, effect?: string): JSX.Element => (
      <Play key={move} {...making(table, move)} name={name} effect={effect} />
    );
    const other = cards.find((held) => held !== card);
    if (!base) return play(other ? cardSymbol(other) : t("web-baseball-play", { verb }));
    const name = t("web-baseball-base", { base });
    if (verb !== "base" && verb !== "earth") return play(name, previewOf(move, view));
    return play(`${name} ${view.bases.find((at) => at.base === base)?.worth}`);
  }

  const ranking = all.some((move) => move.named && (!step || move.verb === verb)) && (
    <label>
      <span>{rich("web-baseball-play-as", { rank })}</span>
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
    <section class="plays" aria-label={t("web-baseball-plays", { card: cardSymbol(card) })}>
      {step ? (
        <div class="choices" key={verb}>
          <p>{t("web-baseball-step", { verb: step })}</p>
          {ranking && <div class="whole row">{ranking}</div>}
          {moves(step).map((choice) => option(step, choice))}
        </div>
      ) : (
        <div class="choices">
          {ranking}
          {DIRECT.flatMap((direct) =>
            moves(direct).map((choice) => (
              <Play
                key={choice.move}
                {...making(table, choice.move)}
                class="whole"
                name={t("web-baseball-play", { verb: direct })}
                effect={effectOf(choice, view)}
              />
            )),
          )}
          {STEPPED.map(
            (stepped) =>
              moves(stepped).length > 0 && (
                <Play
                  key={stepped}
                  spot={stepped}
                  name={`${t("web-baseball-play", { verb: stepped })}…`}
                  hinted={stepped === hintedVerb}
                  onClick={() => setVerb(stepped)}
                />
              ),
          )}
        </div>
      )}
      {step ? (
        <IconButton
          name="previous"
          label={t("web-baseball-other-plays")}
          onClick={() => setVerb("")}
        />
      ) : (
        <IconButton name="close" label={t("web-baseball-put-back")} onClick={close} />
      )}
    </section>
  );
}

/** The six ways to put back the cards that a Queen has shown. */
export function Orders({ table }: { table: Table }): JSX.Element {
  return (
    <section class="plays" aria-label={t("web-baseball-orders")}>
      <div class="choices orders">
        <p>{t("web-baseball-order")}</p>
        {onOffer(table).map((choice) => (
          <Play
            key={choice.move}
            {...making(table, choice.move)}
            name={orderOf(choice, table.view).join(" ")}
          />
        ))}
      </div>
    </section>
  );
}
