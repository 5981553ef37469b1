/** The fields for a clock and a game's options, which a table's form and a tournament's share. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Clock, Description, Options, Schemas } from "../api/types.ts";
import { type Fields, Input, Segments } from "../ui/Form.tsx";
import { titled } from "../ui/words.ts";
import { t, tell } from "../words/index.ts";

export function numbers(from: number, to: number): [string, string][] {
  return Array.from({ length: to - from + 1 }, (_, i) => [`${from + i}`, `${from + i}`]);
}

export function OptionField({ option }: { option: Schemas["OptionSpec"] }): JSX.Element {
  const { accepts } = option;
  const help = tell(option.sentence, option.meaning);
  const field = { label: titled(option.name), name: `option.${option.name}`, help };
  const usual = String(option.default ?? "");
  switch (accepts.type) {
    case "boolean":
      return <Input {...field} type="checkbox" defaultChecked={option.default === true} />;
    case "integer":
      return (
        <Input {...field} type="number" min={accepts.min} max={accepts.max} defaultValue={usual} />
      );
    case "choice":
      return (
        <Segments
          {...field}
          options={accepts.values.map((value) => [value, titled(value)])}
          value={usual}
        />
      );
  }
}

export function optionsFrom(game: Description, field: Fields): Options {
  const given = game.options.flatMap(({ name, accepts }): [string, Options[string]][] => {
    const text = field(`option.${name}`);
    if (accepts.type === "boolean") return [[name, text !== ""]];
    return text === "" ? [] : [[name, accepts.type === "integer" ? Number(text) : text]];
  });
  return Object.fromEntries(given);
}

interface ClockFieldsProps {
  /** The live clock that is chosen at first; without it, none is. */
  live?: { minutes: number; increment: number };
  onKind?(kind: string): void;
}

export function ClockFields({ live, onKind }: ClockFieldsProps): JSX.Element {
  const [kind, setKind] = useState(live ? "live" : "none");
  const kinds = [
    ["none", t("web-create-clock-none")],
    ["live", t("web-create-clock-live")],
    ["days", t("web-create-clock-days")],
  ] as const;
  return (
    <>
      <Segments<string>
        label={t("web-create-clock")}
        name="clock"
        options={kinds}
        value={kind}
        onChange={(chosen) => {
          setKind(chosen);
          onKind?.(chosen);
        }}
      />
      {kind === "live" && (
        <div class="row">
          <Input
            label={t("web-create-minutes")}
            name="minutes"
            type="number"
            min={0.25}
            max={180}
            step={0.25}
            defaultValue={`${live?.minutes ?? 10}`}
            required
          />
          <Input
            label={t("web-create-increment")}
            name="increment"
            type="number"
            min={0}
            max={180}
            defaultValue={`${live?.increment ?? 10}`}
            required
          />
        </div>
      )}
      {kind === "days" && (
        <Input
          label={t("web-create-days")}
          name="days"
          type="number"
          min={1}
          max={14}
          defaultValue="1"
          required
        />
      )}
    </>
  );
}

export function clockFrom(field: Fields): Clock | null {
  if (field("clock") === "days") return { type: "days", days: Number(field("days")) };
  if (field("clock") !== "live") return null;
  return {
    type: "live",
    base_secs: Number(field("minutes")) * 60,
    increment_secs: Number(field("increment")),
  };
}
