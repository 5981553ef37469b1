/** A search of the history: as its form and its address have it, and as the API takes it. */

import { http } from "../api/http.ts";
import { isRefusal } from "../api/refusal.ts";
import type { Input } from "../api/routes.ts";
import type { Description, Player, Schemas } from "../api/types.ts";
import { GAME_IDS } from "../games/index.ts";
import { me } from "../state/session.ts";
import { isDay, startOf } from "../ui/days.ts";
import type { Fields } from "../ui/Form.tsx";
import { t } from "../words/index.ts";

/** The filters that take one of a few values. */
export const CHOICES = {
  game: GAME_IDS,
  status: ["waiting", "playing", "finished", "aborted"] satisfies Filter["status"][],
  result: ["win", "loss", "draw"] satisfies Filter["result"][],
  rated: ["true", "false"],
  seats: ["1", "2", "3", "4", "5", "6", "7", "8"],
};

type Choices = typeof CHOICES;

const NAMES = [
  "player",
  "opponent",
  "since",
  "until",
  "options",
  "game",
  "status",
  "result",
  "rated",
  "seats",
] as const;

/** Each filter's text, which is empty if it is not used. */
export type Search = Record<(typeof NAMES)[number], string>;

export type Filter = NonNullable<Input<"GET", "/api/v1/matches">["query"]>;

export interface People {
  player: Player | null;
  opponent: Player | null;
}

export function searchFrom(field: Fields): Search {
  const tidy = (name: string): string =>
    name in CHOICES || name === "options" ? field(name).trim().toLowerCase() : field(name).trim();
  return Object.fromEntries(NAMES.map((name) => [name, tidy(name)])) as Search;
}

/** The rules that a search asks for, such as `deck=zodiac,jokers=true`, by name. */
export function optionsIn({ options }: Search): Map<string, string> {
  const pairs = options
    .split(",")
    .filter(Boolean)
    .map((pair) => pair.split("="));
  return new Map(pairs.map(([name = "", value = ""]) => [name.trim(), value.trim()]));
}

export function isId(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(text);
}

export async function playersNamed(prefix: string): Promise<Player[]> {
  return (await http("GET", "/api/v1/players", { query: { name: prefix } })).players;
}

/** Whom an id or a name means. Guests can share a name, so one whom the player has met comes first. */
async function playerOf(text: string): Promise<Player | null> {
  if (!text) return null;
  try {
    const same = ({ name }: Player): boolean =>
      name.localeCompare(text, "en", { sensitivity: "accent" }) === 0;
    const own = me.peek();
    const known = isId(text)
      ? undefined
      : [...(own ? [own] : []), ...(await playersNamed(text))].find(same);
    return (
      known ?? (await http("GET", "/api/v1/players/{player}", { path: { player: text } })).player
    );
  } catch (error) {
    if (!isRefusal(error, "not_found", "invalid", "malformed")) throw error;
    throw new Error(
      isId(text) ? t("web-history-unknown-id") : t("web-history-unknown-name", { name: text }),
    );
  }
}

/** Finds the search's players. A result or an opponent with no player is the viewer's own. */
export async function peopleOf(search: Search): Promise<People> {
  const [named, opponent] = await Promise.all([playerOf(search.player), playerOf(search.opponent)]);
  const player = named ?? (opponent || search.result ? me.peek() : null);
  if (!player && (opponent || search.result))
    throw new Error(t(opponent ? "web-history-whose-opponent" : "web-history-whose-results"));
  return { player, opponent };
}

/** A day is the viewer's, and includes its end. A link may also give a time, as the API takes it. */
function bound(text: string, later: number): string | undefined {
  if (!text) return undefined;
  if (isDay(text)) return startOf(text, later);
  // A `+` that was not escaped in the address has become a space.
  const time = new Date(text.replace(/ (\d\d:\d\d)$/, "+$1"));
  if (isDay(text.slice(0, 10)) && text[10] === "T" && !Number.isNaN(+time))
    return time.toISOString();
  throw new Error(t(later ? "web-history-bad-until" : "web-history-bad-since"));
}

function accepts({ accepts }: Schemas["OptionSpec"], value: string): boolean {
  if (accepts.type === "boolean") return CHOICES.rated.includes(value);
  if (accepts.type === "choice") return accepts.values.includes(value);
  return /^\d+$/.test(value) && accepts.min <= Number(value) && Number(value) <= accepts.max;
}

/** The API's filter. What cannot be searched for is refused here, in a player's words. */
export function filterOf(search: Search, people: People, games: Description[]): Filter {
  function chosen<Name extends keyof Choices>(name: Name): Choices[Name][number] | undefined {
    const value = CHOICES[name].find((choice) => choice === search[name]);
    if (search[name] && !value) throw new Error(t("web-history-bad-choice", { name }));
    return value;
  }
  const [game, status, result] = [chosen("game"), chosen("status"), chosen("result")];
  const [rated, seats] = [chosen("rated"), chosen("seats")];
  const specs = games.filter(({ id }) => !game || id === game).flatMap(({ options }) => options);
  for (const [name, value] of optionsIn(search)) {
    if (!specs.some((spec) => spec.name === name && accepts(spec, value)))
      throw new Error(t("web-history-bad-rule"));
  }
  const [since, until] = [bound(search.since, 0), bound(search.until, 1)];
  if (since && until && since >= until) throw new Error(t("web-history-days-reversed"));
  return {
    player: people.player?.id,
    opponent: people.opponent?.id,
    since,
    until,
    options: search.options || undefined,
    game,
    status,
    result,
    rated: rated ? rated === "true" : undefined,
    seats: seats ? Number(seats) : undefined,
  };
}
