/** Every card of the four decks. */

import type { JSX } from "preact";
import { redirect, route } from "../app/router.ts";
import { Card } from "../cards/Card.tsx";
import { type Deck, wholeDeck } from "../cards/decks.ts";
import { Segments } from "../ui/Form.tsx";
import { Page, Problem } from "../ui/Page.tsx";

const DECKS: Record<Deck, [name: string, about: string]> = {
  standard: [
    "Standard",
    "Ace to ten, then Jack, Queen and King, with two jokers if you want them.",
  ],
  "royal-ace": [
    "Royal Ace",
    "No courts: each suit runs to twelve and has a wild Royal Ace. The jokers are called best bowers.",
  ],
  "500": ["500", "Both decks in one: ace to twelve, the three courts, and the wild Royal Aces."],
  zodiac: [
    "Zodiac",
    "Twelve signs take the courts' places: Fire in clubs, Earth in diamonds, Water in hearts and Air in spades.",
  ],
};

export default function Gallery(): JSX.Element {
  const order: Deck[] = ["standard", "royal-ace", "500", "zodiac"];
  const asked = route.value.query.get("deck")?.trim().toLowerCase().replace(" ", "-");
  const deck = order.find((id) => id === asked) ?? "standard";
  return (
    <Page
      title="Diamantina cards"
      lead="A diamond with an index at each point, so that it can be read from any side, and pips packed along the diagonals."
    >
      {asked && asked !== deck && (
        <Problem>No deck has the name in this address. Here is the standard one.</Problem>
      )}
      <Segments
        label="Deck"
        name="deck"
        options={order.map((id) => [id, DECKS[id][0]])}
        value={deck}
        help={DECKS[deck][1]}
        onChange={(id) => redirect(`cards?deck=${id}`)}
      />
      <ul class="cloth gallery">
        {wholeDeck({ deck, jokers: true }).map((card) => (
          <li key={card}>
            <Card card={card} deck={deck} />
          </li>
        ))}
      </ul>
    </Page>
  );
}
