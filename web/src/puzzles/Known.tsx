/** The cards that a patience's puzzle turns on, and that its table does not show. */

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { View } from "../api/types.ts";
import { cardSymbol } from "../cards/decks.ts";
import { Inked } from "../cards/Inked.tsx";
import { useSize } from "../ui/use-size.ts";
import { rich, t } from "../words/index.ts";

function listed(cards: string[] | null): JSX.Element {
  return <Inked text={cards?.map(cardSymbol).join(" ") || t("web-puzzle-no-cards")} />;
}

function linesOf(view: View): ComponentChildren[] {
  if (view.game !== "tomb" && view.game !== "cornerstones") return [];
  const stock = rich("web-puzzle-stock", { cards: listed(view.stock) });
  if (view.game === "tomb") {
    const waste = view.piles.find(({ place }) => place === "waste")?.cards ?? [];
    return [stock, rich("web-puzzle-waste", { cards: listed(waste.toReversed()) })];
  }
  const passes = view.passes - view.pass;
  const aside = rich("web-puzzle-aside", { cards: listed(view.aside), passes });
  return [stock, passes > 0 ? aside : t("web-puzzle-last-pass")];
}

export function Known({ view }: { view: View }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  // It never shrinks, or on a phone the table under it would move.
  const { y: minHeight } = useSize(box);
  return (
    <div class="known" ref={box} style={{ minHeight: `${minHeight}px` }}>
      {linesOf(view).map((line, i) => (
        <p key={i}>{line}</p>
      ))}
    </div>
  );
}
