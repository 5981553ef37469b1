/** A game's presets as a choice, each with its line and its length. */

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Preset } from "../api/types.ts";
import { presetMeaning, presetName } from "../state/catalogue.ts";
import { t } from "../words/index.ts";
import "./presets.css";

interface PresetsProps {
  of: Preset[];
  chosen: Preset | undefined;
  choose(preset: Preset): void;
}

export function Presets({ of, chosen, choose }: PresetsProps): JSX.Element {
  const id = useId();
  return (
    <fieldset class="field presets">
      <legend>{t("web-presets")}</legend>
      {of.map((preset) => (
        <label key={preset.id}>
          <input
            type="radio"
            name="preset"
            value={preset.id}
            checked={preset === chosen}
            aria-labelledby={`${id}-${preset.id}`}
            aria-describedby={`${id}-${preset.id}-meaning ${id}-${preset.id}-length`}
            onChange={() => choose(preset)}
          />
          <b id={`${id}-${preset.id}`}>{presetName(preset)}</b>
          <small id={`${id}-${preset.id}-length`}>
            {t("web-preset-length", { minutes: preset.minutes })}
          </small>
          <span id={`${id}-${preset.id}-meaning`}>{presetMeaning(preset)}</span>
        </label>
      ))}
    </fieldset>
  );
}
