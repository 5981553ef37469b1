/** The server's games: the five that this client has drawings of, and any from outside. */

import type { GameId, Kind, OwnGame } from "../api/types.ts";
import { catalogue, described } from "../state/catalogue.ts";
import { t } from "../words/index.ts";
import { baseball } from "./baseball/index.tsx";
import { combat } from "./combat/index.tsx";
import { cornerstones } from "./cornerstones/index.tsx";
import { fantan } from "./fantan/index.tsx";
import type { Billing, Drawing, GameUi } from "./game.ts";
import { outside } from "./outside.tsx";
import { tomb } from "./tomb/index.tsx";

const OWN: { [G in OwnGame]: GameUi<G> } = { combat, fantan, baseball, cornerstones, tomb };
const OWN_IDS = Object.keys(OWN) as OwnGame[];

export const PUZZLE_GAMES: OwnGame[] = OWN_IDS.filter((game) => OWN[game].hasPuzzles);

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
  const { name, summary, min_seats: fewest, max_seats: most } = description;
  const tagline = t("web-outside-seats", { fewest, most, varies: most > fewest });
  return { name, tagline, blurb: summary };
}

/** A game's drawing. The caller gives it only views and events of that game. */
export function uiOf(game: GameId): Drawing<Kind> & Billing<string> {
  if (!isOwn(game)) return { ...(outside as Drawing<Kind>), ...billingOf(game) };
  const ui = OWN[game] as GameUi<Kind>;
  return { ...ui, name: t(ui.name), tagline: t(ui.tagline), blurb: t(ui.blurb) };
}

export function isPatience(game: GameId): boolean {
  return isOwn(game) ? !!OWN[game].isPatience : !!described(game)?.patience;
}

/** Whether several can play it, so that it has ratings and challenges. */
export function hasRivals(game: GameId): boolean {
  return isOwn(game) ? !isPatience(game) : (described(game)?.max_seats ?? 0) > 1;
}

export function hasQuickMatch(game: GameId): boolean {
  return isOwn(game) ? !isPatience(game) : !!described(game)?.pool;
}
