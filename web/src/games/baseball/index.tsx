/** Diamond Baseball. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Options, ViewOf } from "../../api/types.ts";
import { cardSymbol, wholeDeck } from "../../cards/decks.ts";
import { Hand } from "../../cards/Hand.tsx";
import type { Chance } from "../../deal/chance.ts";
import { changeSettings, settings } from "../../state/settings.ts";
import { Input } from "../../ui/Form.tsx";
import { count, uncapped } from "../../ui/words.ts";
import type { GameUi, TableProps } from "../game.ts";
import { MoveButton, Prompt } from "../Prompt.tsx";
import { useChoice } from "../use-choice.ts";
import { BaseCard, Field, Grounds, Runner } from "./Field.tsx";
import { LineScore, sideName } from "./LineScore.tsx";
import { advise, readMove } from "./moves.ts";
import { Orders, Plays } from "./Plays.tsx";

type Table = TableProps<"baseball">;

/** About as long as a person takes to decide, and always the same. */
const ALLOW_AFTER_MS = 1500;

function instruction(table: Table, picked: string | null): string {
  const { view, legal } = table;
  const { announced, challenge } = view;
  const side = view.side_to_move ?? 0;
  const you = view.solitaire ? `${sideName(table, side)}: ` : "";
  if (view.phase === "discard") return `${you}A King cancelled your play. Pick a card to give up.`;
  if (!announced && picked) return `${you}That card has no play. Pick another.`;
  if (!announced)
    return `${you}You are ${side === view.offense ? "at bat" : "in the field"}. Pick a card.`;

  // A name can be too long for the prompt, and the news has it.
  const rival = view.solitaire ? sideName(table, announced.side) : "Your rival";
  const threat = challenge
    ? `Your hit is challenged with ${cardSymbol(challenge.with.card)}, value ${challenge.value}.`
    : `${rival} ${uncapped(announced.text)}.`;
  const ifAllowed = view.previews.allow ? ` If allowed: ${view.previews.allow}.` : "";
  return threat + ifAllowed + (legal.length > 1 ? " Or answer with a card." : "");
}

/** For each card that can hit or challenge, the gist of how that would turn out. */
function gists({ view, legal }: Table): Map<string, string> {
  const moves = legal.map(readMove).filter(({ named }) => named === undefined);
  return new Map(
    moves.flatMap(({ move, verb, cards: [card = ""] }) => {
      const preview = view.previews[move] ?? "";
      const gist =
        verb === "hit" ? preview.match(/single|double|triple|home run|out/i)?.[0] : undefined;
      if (verb === "challenge") return [[card, /fails/.test(preview) ? "fails" : "stops"]];
      return gist ? [[card, gist.toLowerCase()]] : verb === "cancel" ? [[card, "cancel"]] : [];
    }),
  );
}

function Table(table: Table): JSX.Element {
  const { view, legal, ply } = table;
  const [picked, pick] = useChoice(table, readMove(table.hint ?? "").cards[0]);
  const allows = settings.value.autoAllow && legal.join() === "allow";
  useEffect(() => {
    const timer = allows ? setTimeout(() => table.play("allow"), ALLOW_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [allows, ply]);

  // Solitaire and a replay hide neither hand, and follow the side to move.
  const isOpen = view.sides.every(({ hand }) => hand !== null);
  const holder = (isOpen ? view.side_to_move : null) ?? table.seat ?? view.side_to_move ?? 0;
  const { hand, hand_size = 0 } = view.sides[holder] ?? {};
  const thrown = readMove(table.pending ?? "").cards;
  const playable = legal.flatMap((move) => readMove(move).cards);

  return (
    <>
      <div class="stage cloth park">
        <Field view={view} ply={ply} last={table.last?.detail} thrown={thrown} />
      </div>
      {picked && playable.includes(picked) && !table.refusal ? (
        <Plays
          key={`${picked} ${table.hint}`}
          table={table}
          card={picked}
          close={() => pick(null)}
        />
      ) : view.phase === "order" && legal.length > 0 ? (
        <Orders table={table} />
      ) : (
        <Prompt table={table} text={instruction(table, picked)}>
          <MoveButton table={table} move="allow" primary>
            Allow
          </MoveButton>
        </Prompt>
      )}
      <Hand
        cards={hand?.filter((card) => !thrown.includes(card)) ?? hand_size}
        deck={view.deck}
        owner={isOpen || !hand ? sideName(table, holder) : undefined}
        tags={gists(table)}
        choice={playable.length > 0 ? { playable, picked, pick } : undefined}
      />
    </>
  );
}

export function AutoAllow(): JSX.Element {
  return (
    <Input
      type="checkbox"
      label="Allow by itself when I have no answer"
      help="After a fixed pause, which a watchful rival may learn to read."
      checked={settings.value.autoAllow}
      onChange={(event) => changeSettings({ autoAllow: event.currentTarget.checked })}
    />
  );
}

function Aside(table: Table): JSX.Element {
  const { view, seat } = table;
  const known = view.sides.flatMap((side) => side.known);
  const list = (cards: string[]): string => cards.map(cardSymbol).join(" ");
  return (
    <div class="stack tight">
      <LineScore {...table} />
      <p class="muted">
        Stock: {count(view.stock_size, "card")}
        {view.peeked.length > 0 && `, from the top ${list(view.peeked)}`}.
        {known.length > 0 && ` Your rival holds ${list(known)}.`}
      </p>
      {seat !== null && view.stock === null && <AutoAllow />}
    </div>
  );
}

function Poster(): JSX.Element {
  return (
    <svg class="field-plan" viewBox="-270 -225 540 450" aria-hidden="true">
      <Grounds />
      {["5S", "8H", "JC", "3D"].map((card, index) => (
        <BaseCard
          key={card}
          index={index}
          card={card}
          worth={[5, 8, 11, 3][index] ?? 0}
          deck="standard"
        />
      ))}
      <Runner index={1} side={0} margin={1} />
    </svg>
  );
}

function isDealt(view: ViewOf<"baseball">, chance: Chance, options: Options): boolean {
  const deck = chance.shuffle(wholeDeck(options));
  const stock = view.stock ?? [];
  // The offense draws before the first decision.
  const drawn = deck.slice(18, deck.length - stock.length);
  const hands = [[...deck.slice(0, 7), ...drawn], deck.slice(7, 14)];
  return (
    hands.every((hand, side) => hand.sort().join() === view.sides[side]?.hand?.toSorted().join()) &&
    view.bases.every(({ card }, i) => card === deck[14 + i]) &&
    stock.join() === deck.slice(18 + drawn.length).join()
  );
}

export const baseball: GameUi<"baseball"> = {
  name: "Diamond Baseball",
  tagline: "2 players",
  blurb: "Bat and field with one deck. Every hit can be answered, if the cards allow.",
  quickStart: { seats: 2, options: { innings: 3 } },
  scoreUnit: (score) => (score === 1 ? "run" : "runs"),
  Poster,
  Table,
  advise,
  whyOver: ({ inning, innings, sides }) =>
    `It ended ${sides.map(({ runs }) => runs).join("–")} after ${count(Math.max(inning, innings), "inning")}.`,
  seatNote(view, seat) {
    if (view.solitaire) return "Both sides";
    const batting = view.phase !== "over" && seat === view.offense;
    return `${count(view.sides[seat]?.hand_size ?? 0, "card")}${batting ? ", at bat" : ""}`;
  },
  Aside,
  isDealt,
};
