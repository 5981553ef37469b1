/** The cards that a patience's puzzle turns on, and that its table does not show. */

import type { JSX } from "preact";
import type { View } from "../api/types.ts";
import { cardSymbol } from "../cards/decks.ts";
import { Inked } from "../cards/Inked.tsx";
import { rich, t } from "../words/index.ts";

function listed(cards: string[] | null): JSX.Element {
  return <Inked text={cards?.map(cardSymbol).join(" ") || t("web-puzzle-no-cards")} />;
}

export function Known({ view }: { view: View }): JSX.Element | null {
  if (view.game === "tomb") {
    const waste = view.piles.find(({ place }) => place === "waste")?.cards ?? [];
    return (
      <div class="known">
        <p>{rich("web-puzzle-stock", { cards: listed(view.stock) })}</p>
        <p>{rich("web-puzzle-waste", { cards: listed(waste.toReversed()) })}</p>
      </div>
    );
  }
  if (view.game !== "cornerstones") return null;
  const { stock, aside, pass, passes } = view;
  return (
    <div class="known">
      <p>{rich("web-puzzle-stock", { cards: listed(stock) })}</p>
      <p>
        {pass < passes
          ? rich("web-puzzle-aside", { cards: listed(aside), passes: passes - pass })
          : t("web-puzzle-last-pass")}
      </p>
    </div>
  );
}
