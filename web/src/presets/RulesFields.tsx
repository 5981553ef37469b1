/** The rules of a table or a tournament: a preset, and under a fold the options that it sets. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Description, NewMatch, Options, Schemas } from "../api/types.ts";
import { type Fields, Fold, Input, Segments } from "../ui/Form.tsx";
import { t, tell } from "../words/index.ts";
import { optionName, optionValue } from "./options.ts";
import { Presets } from "./Presets.tsx";

function OptionField({ option }: { option: Schemas["OptionSpec"] }): JSX.Element {
  const { accepts } = option;
  const help = tell(option.sentence, option.meaning);
  const field = { label: optionName(option.name), name: `option.${option.name}`, help };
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
          options={accepts.values.map((value) => [value, optionValue(value)])}
          value={usual}
        />
      );
  }
}

export function RulesFields({ game }: { game: Description }): JSX.Element {
  const { presets = [], options } = game;
  const [preset, choose] = useState(presets[0]);
  const fields = options.map((option) => (
    <OptionField
      key={`${preset?.id} ${option.name}`}
      option={{ ...option, default: preset?.options[option.name] ?? option.default }}
    />
  ));
  return (
    <>
      {presets.length > 0 && <Presets of={presets} chosen={preset} choose={choose} />}
      {presets.length === 0 && options.length === 0 && <p class="muted">{t("web-presets-none")}</p>}
      {presets.length > 0 && options.length > 0 ? (
        <Fold title={t("web-presets-change")}>{fields}</Fold>
      ) : (
        fields
      )}
    </>
  );
}

/**
 * What the fields ask for. The preset is spelt out, since beside its name an option that it sets
 * could not be left empty. The server knows it again by its rules and options.
 */
export function rulesFrom(game: Description, field: Fields): Pick<NewMatch, "rules" | "options"> {
  const changed = game.options.flatMap((option): [string, Options[string]][] => {
    const { name, accepts } = option;
    const text = field(`option.${name}`);
    const value = { boolean: text !== "", integer: text && Number(text), choice: text }[
      accepts.type
    ];
    return value === "" || value === (option.default ?? false) ? [] : [[name, value]];
  });
  const preset = game.presets?.find(({ id }) => id === field("preset"));
  return { rules: preset?.rules, options: Object.fromEntries(changed) };
}
