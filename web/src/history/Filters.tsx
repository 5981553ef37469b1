/** The form that searches the history. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Description, Player, Schemas } from "../api/types.ts";
import { withQuery } from "../app/base.ts";
import { go } from "../app/router.ts";
import { gameIds, uiOf } from "../games/index.ts";
import { isId } from "../people/find.ts";
import { PlayerField } from "../people/PlayerField.tsx";
import { optionName, optionValue } from "../presets/options.ts";
import { isDay, localDay } from "../ui/days.ts";
import { type Fields, Form, Input, Select } from "../ui/Form.tsx";
import { t } from "../words/index.ts";
import { ClubField } from "./ClubField.tsx";
import {
  CHOICES,
  filterOf,
  optionsIn,
  type People,
  peopleOf,
  type Search,
  searchFrom,
} from "./search.ts";

type Choice = readonly [value: string, text: string];

function yesOrNo(): Choice[] {
  return [
    ["true", t("web-history-yes")],
    ["false", t("web-history-no")],
  ];
}

function named(values: string[]): Choice[] {
  return values.map((value) => [value, optionValue(value)]);
}

interface AnyOrProps {
  label: string;
  name: string;
  value: string;
  choices: Choice[];
  onChange?(value: string): void;
}

function AnyOr({ choices, value, ...field }: AnyOrProps): JSX.Element {
  const known = choices.some(([choice]) => choice === value);
  return (
    <Select
      {...field}
      value={known ? value : ""}
      options={[["", t("web-history-any")], ...choices]}
    />
  );
}

function RuleField({ spec, value }: { spec: Schemas["OptionSpec"]; value: string }): JSX.Element {
  const { accepts } = spec;
  const field = { label: optionName(spec.name), name: `option.${spec.name}` };
  if (accepts.type === "integer")
    return (
      <Input
        {...field}
        type="number"
        min={accepts.min}
        max={accepts.max}
        placeholder={t("web-history-any")}
        defaultValue={value}
      />
    );
  const choices = accepts.type === "choice" ? named(accepts.values) : yesOrNo();
  return <AnyOr {...field} value={value} choices={choices} />;
}

/** What a date field shows of a day or a time. */
function dayIn(text: string): string {
  if (isDay(text)) return text;
  return isDay(text.slice(0, 10)) && Date.parse(text) ? localDay(new Date(text)) : "";
}

interface FiltersProps {
  search: Search;
  /** Absent if the search names someone who cannot be found. */
  people: People | undefined;
  games: Description[];
}

export function Filters({ search, people, games }: FiltersProps): JSX.Element {
  const [game, setGame] = useState(search.game);
  const specs = games.find(({ id }) => id === game)?.options ?? [];
  const first = (role: keyof People): Player | string =>
    people?.[role] ?? (isId(search[role]) ? "" : search[role]);

  async function submit(field: Fields): Promise<void> {
    const given = specs.filter(({ name }) => field(`option.${name}`));
    const options = given.map(({ name }) => `${name}=${field(`option.${name}`)}`).join();
    const wanted = { ...searchFrom(field), options };
    const { player, opponent } = filterOf(wanted, await peopleOf(wanted), games);
    go(withQuery("history", { ...wanted, player, opponent }));
  }

  const choice = (name: keyof Search): Pick<AnyOrProps, "name" | "value"> => ({
    name,
    value: search[name],
  });
  return (
    <Form class="panel filters" submit={t("web-history-search")} onSubmit={submit}>
      <PlayerField label={t("web-history-player")} name="player" first={first("player")} />
      <PlayerField label={t("web-history-opponent")} name="opponent" first={first("opponent")} />
      <ClubField club={search.club} />
      <AnyOr
        label={t("web-history-status")}
        {...choice("status")}
        choices={CHOICES.status.map((status) => [status, t("web-history-statuses", { status })])}
      />
      <AnyOr
        label={t("web-history-result")}
        {...choice("result")}
        choices={CHOICES.result.map((result) => [result, t("web-history-results", { result })])}
      />
      <Input
        label={t("web-history-since")}
        name="since"
        type="date"
        defaultValue={dayIn(search.since)}
      />
      <Input
        label={t("web-history-until")}
        name="until"
        type="date"
        defaultValue={dayIn(search.until)}
      />
      <AnyOr label={t("web-history-rated")} {...choice("rated")} choices={yesOrNo()} />
      <AnyOr
        label={t("web-history-seats")}
        {...choice("seats")}
        choices={CHOICES.seats.map((seats) => [seats, seats])}
      />
      <AnyOr
        label={t("web-history-game")}
        {...choice("game")}
        choices={gameIds().map((id) => [id, uiOf(id).name])}
        onChange={setGame}
      />
      {specs.map((spec) => (
        <RuleField
          key={`${game} ${spec.name}`}
          spec={spec}
          value={(game === search.game && optionsIn(search).get(spec.name)) || ""}
        />
      ))}
    </Form>
  );
}
