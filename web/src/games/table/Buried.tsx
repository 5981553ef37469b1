/** The cards that lie face up under others, which the table cannot show. */

import type { JSX } from "preact";
import { cardSymbol } from "../../cards/decks.ts";
import { Inked } from "../../cards/Inked.tsx";
import { rich, t } from "../../words/index.ts";
import { nameOf, pilesOf, type Table } from "./vocabulary.ts";

export default function Buried({ table }: { table: Table }): JSX.Element | null {
  const deep = pilesOf(table).filter(({ cards }) => cards.length > 1);
  if (deep.length === 0) return null;
  return (
    <details>
      <summary>{t("web-shared-buried")}</summary>
      <ul class="muted">
        {deep.map((pile) => (
          <li key={pile.key}>
            {rich("web-shared-holds", {
              place: <b>{nameOf(pile)}</b>,
              contents: <Inked text={pile.cards.toReversed().map(cardSymbol).join(" ")} />,
            })}
          </li>
        ))}
      </ul>
    </details>
  );
}
