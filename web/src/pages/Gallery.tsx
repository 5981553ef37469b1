/** Every card of the four decks. */

import type { JSX } from "preact";
import { redirect, route } from "../app/router.ts";
import { Card } from "../cards/Card.tsx";
import { type Deck, wholeDeck } from "../cards/decks.ts";
import { Segments } from "../ui/Form.tsx";
import { Page, Problem } from "../ui/Page.tsx";
import { type Key, t } from "../words/index.ts";

const DECKS: Record<Deck, [name: Key, about: Key]> = {
  standard: ["web-gallery-standard", "web-gallery-standard-about"],
  "royal-ace": ["web-gallery-royal-ace", "web-gallery-royal-ace-about"],
  "500": ["web-gallery-500", "web-gallery-500-about"],
  zodiac: ["web-gallery-zodiac", "web-gallery-zodiac-about"],
};

export default function Gallery(): JSX.Element {
  const order: Deck[] = ["standard", "royal-ace", "500", "zodiac"];
  const asked = route.value.query.get("deck")?.trim().toLowerCase().replace(" ", "-");
  const deck = order.find((id) => id === asked) ?? "standard";
  return (
    <Page title={t("web-gallery-title")} lead={t("web-gallery-lead")}>
      {asked && asked !== deck && <Problem>{t("web-gallery-no-deck")}</Problem>}
      <Segments
        label={t("web-gallery-deck")}
        name="deck"
        options={order.map((id) => [id, t(DECKS[id][0])])}
        value={deck}
        help={t(DECKS[deck][1])}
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
