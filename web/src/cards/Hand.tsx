/** A fan of cards, which its holder can pick from. */

import type { JSX } from "preact";
import { classes } from "../ui/classes.ts";
import { t } from "../words/index.ts";
import { CARD_BOX, Card, CardBack } from "./Card.tsx";
import type { Deck } from "./decks.ts";

/** The most cards that a phone shows in one row. */
const ROW = 14;

export interface HandChoice {
  playable: string[];
  /** A card that is named twice has both of its twins picked. */
  picked: string[];
  /** Whether a move that has been begun needs one of the playable cards, which then take the focus. */
  isWanted?: boolean;
  /** `again` says that this very card was picked already. */
  pick(card: string, again: boolean): void;
}

/** The choice of one card, which a second press puts back. */
export function oneOf(
  playable: string[],
  picked: string | null,
  pick: (card: string | null) => void,
): HandChoice {
  return {
    playable,
    picked: picked ? [picked] : [],
    pick: (card, again) => pick(again ? null : card),
  };
}

function copies(cards: (string | undefined)[], card: string): number {
  return cards.filter((other) => other === card).length;
}

interface HandProps {
  /** The cards, or how many there are if the viewer may not see them. */
  cards: string[] | number;
  /** How many lie face down beside those that are seen. */
  faceDown?: number;
  /** How many it began with. Its height goes by this, so that the table stays still as it shrinks. */
  dealt?: number;
  deck: Deck;
  /** Whose it is, if not simply the viewer's. */
  owner?: string;
  /** A word to pin on some cards. */
  tags?: Map<string, string>;
  /** The cards of a better move than the one that was made. */
  better?: (string | undefined)[];
  /** Given only while the holder is to move. */
  choice?: HandChoice;
}

/** A hand without one copy of a card that is on its way to the table. */
export function without(cards: string[], card: string | undefined): string[] {
  return cards.filter((_, i) => i !== cards.indexOf(card ?? ""));
}

export function Hand({
  cards: given,
  faceDown = 0,
  dealt = 0,
  deck,
  owner,
  tags,
  better = [],
  choice,
}: HandProps): JSX.Element {
  const [cards, hidden] = typeof given === "number" ? [[], given] : [given, faceDown];
  const size = cards.length + hidden;
  const deep = dealt > ROW;
  /** The gaps between the cards of a row. */
  const gaps = (rows: number): number => Math.max(Math.ceil(size / rows) - 1, 1);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a hand is no part of a form.
    <div class={classes("fan", deep && "deep")} role="group" aria-label={t("web-hand")}>
      {owner && (
        <small class="owner">
          <bdi>{owner}</bdi>
        </small>
      )}
      <div
        style={{ "--wide-gaps": gaps(1), "--narrow-gaps": gaps(deep && size > ROW / 2 ? 2 : 1) }}
      >
        {Array.from({ length: hidden }, (_, i) => (
          <span key={i} class="held">
            <svg class="lone-card" viewBox={CARD_BOX} aria-hidden="true">
              <CardBack />
            </svg>
          </span>
        ))}
        {cards.map((card, i) => {
          const twins = copies(cards.slice(0, i), card);
          const key = `${card}-${twins}`;
          const mark = twins < copies(better, card) && "better";
          if (!choice) {
            return (
              <span key={key} class={classes("held", mark)}>
                <Card card={card} deck={deck} />
                {tags?.has(card) && <small>{tags.get(card)}</small>}
              </span>
            );
          }
          const playable = choice.playable.includes(card);
          const picked = twins < copies(choice.picked, card);
          return (
            <button
              key={key}
              type="button"
              class={classes("held", playable ? "playable" : "idle", mark)}
              aria-pressed={picked}
              data-spot={card}
              data-target={(choice.isWanted && playable && !picked) || undefined}
              onClick={() => choice.pick(card, picked)}
            >
              <Card card={card} deck={deck} />
              {tags?.has(card) && <small>{tags.get(card)}</small>}
              {!playable && <span class="unseen">{t("web-hand-no-play")}</span>}
            </button>
          );
        })}
      </div>
    </div>
  );
}
