/** A field for a length of time, as a number and its unit. */

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Fields } from "../ui/Form.tsx";
import { t } from "../words/index.ts";
import { UNITS } from "./terms.ts";

type Unit = keyof typeof UNITS;

interface SpanFieldProps {
  label: string;
  help?: string;
  name: string;
  usual?: number;
  unit: Unit;
  min: number;
  onInput?(text: string): void;
}

export function SpanField(props: SpanFieldProps): JSX.Element {
  const { label, help, name, usual, min, onInput } = props;
  const id = useId();
  return (
    <div class="field span">
      <label for={id}>{label}</label>
      <input
        id={id}
        name={name}
        type="number"
        min={min}
        defaultValue={`${usual ?? ""}`}
        required={usual !== undefined}
        aria-describedby={help && `${id}-help`}
        onInput={(event) => onInput?.(event.currentTarget.value)}
      />
      <select name={`${name}.unit`} aria-label={t("web-plan-unit", { field: label })}>
        {(Object.keys(UNITS) as Unit[]).map((unit) => (
          <option key={unit} value={UNITS[unit]} {...{ defaultSelected: unit === props.unit }}>
            {t("web-plan-units", { unit })}
          </option>
        ))}
      </select>
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

export function secondsFrom(field: Fields, name: string): number | undefined {
  return field(name) ? Number(field(name)) * Number(field(`${name}.unit`)) : undefined;
}
