/** The server's games: the five that this client has drawings of, and any from outside. */

import type { GameId, OwnGame, View, ViewOf } from "../api/types.ts";
import { catalogue, described } from "../state/catalogue.ts";
import { t, tell } from "../words/index.ts";
import { BILLINGS } from "./billings.tsx";
import type { Billing } from "./game.ts";

const OWN_IDS = Object.keys(BILLINGS) as OwnGame[];

export const PUZZLE_GAMES: OwnGame[] = OWN_IDS.filter((game) => BILLINGS[game].hasPuzzles);

export function isOwn(id: string | null | undefined): id is OwnGame {
  return OWN_IDS.includes(id as OwnGame);
}

/** The server's games, our own first. Until it has described them they are taken to be those. */
export function gameIds(): GameId[] {
  const ids = catalogue.value?.map(({ id }) => id) ?? OWN_IDS;
  return [...OWN_IDS.filter((id) => ids.includes(id)), ...ids.filter((id) => !isOwn(id))];
}

/** A game that the server no longer has goes by its id. */
function billingOf(game: GameId): Billing<string> {
  const description = described(game);
  if (!description) return { name: game, tagline: "", blurb: "" };
  const { name, summary, sentences, min_seats: fewest, max_seats: most } = description;
  const tagline = t("web-outside-seats", { fewest, most, varies: most > fewest });
  return { name: tell(sentences?.name, name), tagline, blurb: tell(sentences?.summary, summary) };
}

/** How a game is introduced. Its table is in `drawings.ts`, which the first page does without. */
export function uiOf(game: GameId): Billing<string> {
  if (!isOwn(game)) return billingOf(game);
  const { name, tagline, blurb, Poster } = BILLINGS[game];
  return { name: t(name), tagline: t(tagline), blurb: t(blurb), Poster };
}

/** Whether the rules have put a seat out while the others play on. */
export function isOut(view: View, seat: number): boolean {
  return view.game === "combat" && !!(view as ViewOf<"combat">).seats[seat]?.out;
}

export function isPatience(game: GameId): boolean {
  return isOwn(game) ? !!BILLINGS[game].isPatience : !!described(game)?.patience;
}

/** Whether several can play it, so that it has ratings and challenges. */
export function hasRivals(game: GameId): boolean {
  return isOwn(game) ? !isPatience(game) : (described(game)?.max_seats ?? 0) > 1;
}

export function hasQuickMatch(game: GameId): boolean {
  return isOwn(game) ? !isPatience(game) : !!described(game)?.pool;
}
