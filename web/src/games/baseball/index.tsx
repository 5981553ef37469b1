/** Diamond Baseball. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Options, Schemas, ViewOf } from "../../api/types.ts";
import { cardSymbol, wholeDeck } from "../../cards/decks.ts";
import { Hand, oneOf } from "../../cards/Hand.tsx";
import type { Chance } from "../../deal/chance.ts";
import { settings } from "../../state/settings.ts";
import { uncapped } from "../../ui/words.ts";
import { t, tell } from "../../words/index.ts";
import type { Drawing, TableProps } from "../game.ts";
import { MoveButton, Prompt } from "../Prompt.tsx";
import { useChoice } from "../use-choice.ts";
import { AutoAllow } from "./AutoAllow.tsx";
import { Field } from "./Field.tsx";
import { LineScore, sideName } from "./LineScore.tsx";
import { advise, type Choice, choiceOf, gistOf, onOffer, partsOf, previewOf } from "./moves.ts";
import { Orders, Plays } from "./Plays.tsx";

type Table = TableProps<"baseball">;

/** Long enough to read what is being allowed. */
const ALLOW_AFTER_MS = 1500;

function nextStep({ view }: Table, picked: string | null): string {
  if (view.phase === "discard") return t("web-baseball-discard");
  if (picked) return t("web-baseball-no-play");
  return t("web-baseball-pick", { batting: (view.side_to_move ?? 0) === view.offense });
}

/** What awaits the viewer's answer. */
function threat(table: Table, announced: Schemas["BaseballAnnounced"]): string {
  const { challenge, solitaire } = table.view;
  if (challenge)
    return t("web-baseball-challenged", {
      card: cardSymbol(challenge.with.card),
      value: challenge.value,
    });
  const deed = uncapped(tell(announced.sentence, announced.text));
  // A name can be too long for the prompt, and the news has it.
  return solitaire
    ? t("web-baseball-side-announces", { side: sideName(table, announced.side), deed })
    : t("web-baseball-rival-announces", { deed });
}

function instruction(table: Table, picked: string | null): string {
  const { view, legal } = table;
  if (view.phase === "discard" || !view.announced) {
    const words = nextStep(table, picked);
    const side = sideName(table, view.side_to_move ?? 0);
    return view.solitaire ? t("web-baseball-to-side", { side, words }) : words;
  }
  const outcome = previewOf("allow", view);
  const sentences = [
    threat(table, view.announced),
    outcome && t("web-baseball-if-allowed", { outcome }),
    legal.length > 1 && t("web-baseball-or-answer"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** For each card that can hit or challenge, the gist of how that would turn out. */
function gists(choices: Choice[]): Map<string, string> {
  return new Map(
    choices.flatMap((choice) => {
      const gist = !choice.named && gistOf(choice);
      return gist ? choice.cards.map((card) => [card, gist] as const) : [];
    }),
  );
}

function Table(table: Table): JSX.Element {
  const { view, legal, ply } = table;
  const [picked, pick] = useChoice(table, choiceOf(table.hint, view)?.cards[0]);
  // To a person the pause would tell of the hand, so against one a standing order does this.
  const allows = settings.value.autoAllow && !table.plan && legal.join() === "allow";
  useEffect(() => {
    const timer = allows ? setTimeout(() => table.play("allow"), ALLOW_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [allows, ply]);

  // Solitaire and a replay hide neither hand, and follow the side to move.
  const isOpen = view.sides.every(({ hand }) => hand !== null);
  const holder = (isOpen ? view.side_to_move : null) ?? table.seat ?? view.side_to_move ?? 0;
  const { hand, hand_size = 0 } = view.sides[holder] ?? {};
  const thrown = choiceOf(table.pending, view)?.cards ?? [];
  const choices = onOffer(table);
  const better = table.better ? partsOf(table.better) : undefined;
  const playable = choices.flatMap(({ cards }) => cards);

  return (
    <>
      <div class="stage cloth park">
        <Field view={view} ply={ply} last={table.last?.detail} thrown={thrown} better={better} />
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
            {t("web-baseball-allow")}
          </MoveButton>
        </Prompt>
      )}
      <Hand
        cards={hand?.filter((card) => !thrown.includes(card)) ?? hand_size}
        deck={view.deck}
        owner={isOpen || !hand ? sideName(table, holder) : undefined}
        better={better?.cards}
        tags={gists(choices)}
        choice={playable.length > 0 ? oneOf(playable, picked, pick) : undefined}
      />
    </>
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
        {view.peeked.length > 0
          ? t("web-baseball-stock-peeked", { cards: view.stock_size, top: list(view.peeked) })
          : t("web-baseball-stock", { cards: view.stock_size })}{" "}
        {known.length > 0 && t("web-baseball-known", { cards: list(known) })}
      </p>
      {view.league && <p class="muted">{t("web-baseball-league")}</p>}
      {seat !== null && view.stock === null && !table.plan && <AutoAllow />}
    </div>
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

export const baseball: Drawing<"baseball"> = {
  scoreUnit: (score) => t("web-baseball-unit", { score }),
  Table,
  advise,
  whyOver: ({ inning, innings, sides }) =>
    t("web-baseball-over", {
      runs: sides.map(({ runs }) => runs).join("–"),
      innings: Math.max(inning, innings),
    }),
  seatNote(view, seat) {
    if (view.solitaire) return t("web-baseball-both-sides");
    const batting = view.phase !== "over" && seat === view.offense;
    return t("web-baseball-seat", { batting, cards: view.sides[seat]?.hand_size ?? 0 });
  },
  Aside,
  isDealt,
};
