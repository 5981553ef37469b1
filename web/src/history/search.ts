/** A search of the history: as its form and its address have it, and as the API takes it. */

import type { Input } from "../api/routes.ts";
import type { Description, Player, Schemas } from "../api/types.ts";
import { playerOf } from "../people/find.ts";
import { me } from "../state/session.ts";
import { isDay, startOf } from "../ui/days.ts";
import type { Fields } from "../ui/Form.tsx";
import { t } from "../words/index.ts";

/** The filters that take one of a few values. */
export const CHOICES = {
  status: ["waiting", "playing", "finished", "aborted"] satisfies Filter["status"][],
  result: ["win", "loss", "draw"] satisfies Filter["result"][],
  rated: ["true", "false"],
  seats: ["1", "2", "3", "4", "5", "6", "7", "8"],
};

type Choices = typeof CHOICES;

const NAMES = [
  "player",
  "opponent",
  "club",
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
    name in CHOICES || name === "game" || name === "options"
      ? field(name).trim().toLowerCase()
      : field(name).trim();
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

/** Finds the search's players. A result or an opponent with no player is the viewer's own. */
export async function peopleOf(search: Search): Promise<People> {
  const find = (text: string): Promise<Player> | null => (text ? playerOf(text) : null);
  const [named, opponent] = await Promise.all([find(search.player), find(search.opponent)]);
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
  const game = search.game || undefined;
  if (game && !games.some(({ id }) => id === game))
    throw new Error(t("web-history-bad-choice", { name: "game" }));
  const [status, result] = [chosen("status"), chosen("result")];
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
    club: search.club || undefined,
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
