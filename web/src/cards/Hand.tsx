/** A fan of cards, which its holder can pick from. */

import type { JSX } from "preact";
import { classes } from "../ui/classes.ts";
import { Card } from "./Card.tsx";
import type { Deck } from "./decks.ts";

interface HandProps {
  cards: string[];
  deck: Deck;
  /** Whose it is, if not simply the viewer's. */
  owner?: string;
  /** A word to pin on some cards. */
  tags?: Map<string, string>;
  /** Given only while the holder is to move. */
  choice?: { playable: string[]; picked: string | null; pick(card: string | null): void };
}

/** A hand without one copy of a card that is on its way to the table. */
export function without(cards: string[], card: string | undefined): string[] {
  return cards.filter((_, i) => i !== cards.indexOf(card ?? ""));
}

export function Hand({ cards, deck, owner, tags, choice }: HandProps): JSX.Element {
  /** The gaps between the cards of a row, when the rows are even and none has more than `most`. */
  const gaps = (most: number): number =>
    Math.ceil(cards.length / Math.ceil(cards.length / most)) - 1 || 1;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a hand is no part of a form.
    <div class="fan" role="group" aria-label="Hand">
      {owner && (
        <small class="owner">
          <bdi>{owner}</bdi>
        </small>
      )}
      <div style={{ "--wide-gaps": gaps(20), "--narrow-gaps": gaps(11) }}>
        {cards.map((card, i) => {
          const first = cards.indexOf(card) === i;
          const key = first ? card : `${card} again`;
          if (!choice) {
            return (
              <span key={key} class="held">
                <Card card={card} deck={deck} />
              </span>
            );
          }
          const playable = choice.playable.includes(card);
          const picked = first && card === choice.picked;
          return (
            <button
              key={key}
              type="button"
              class={classes("held", playable ? "playable" : "idle")}
              aria-pressed={picked}
              data-spot={card}
              onClick={() => choice.pick(picked ? null : card)}
            >
              <Card card={card} deck={deck} />
              {tags?.has(card) && <small>{tags.get(card)}</small>}
              {!playable && <span class="unseen">no play</span>}
            </button>
          );
        })}
      </div>
    </div>
  );
}
