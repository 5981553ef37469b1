/** Forms and their fields. A refusal is shown in the form, and what was typed stays. */

import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { reason } from "../api/refusal.ts";

/** Reads a submitted field by its name. */
export type Fields = (name: string) => string;

interface FormProps {
  submit: string;
  onSubmit(field: Fields): Promise<unknown> | undefined;
  class?: string;
  /** Whether to empty the fields after a success. */
  clears?: boolean;
  children?: ComponentChildren;
}

export function Form({ submit, onSubmit, clears, children, ...rest }: FormProps): JSX.Element {
  const [error, setError] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget as HTMLFormElement;
    const data = new FormData(form);
    setBusy(true);
    setError(null);
    try {
      await onSubmit((name) => String(data.get(name) ?? ""));
      if (clears) form.reset();
    } catch (refused) {
      setError(reason(refused));
    }
    setBusy(false);
  }
  return (
    <form class={rest.class ?? "form"} onSubmit={send}>
      {children}
      <button
        type="submit"
        class={rest.class === "inline" ? "button" : "button primary"}
        aria-disabled={busy}
      >
        {submit}
      </button>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}

/** Fields that few people need, folded away. */
export function Fold({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    // The browser cannot point at a wrong field while it is folded away.
    <details onInvalidCapture={(event) => event.currentTarget.setAttribute("open", "")}>
      <summary>{title}</summary>
      <div class="stack folded">{children}</div>
    </details>
  );
}

interface Labelled {
  label: string;
  help?: string;
}

type InputProps = Labelled & InputHTMLAttributes<HTMLInputElement>;

export function Input({ label, help, ...input }: InputProps): JSX.Element {
  const id = useId();
  return (
    <div class={input.type === "checkbox" ? "field check" : "field"}>
      <label for={id}>{label}</label>
      <input id={id} aria-describedby={help && `${id}-help`} {...input} />
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

interface ChoiceProps<T extends string> extends Labelled {
  name: string;
  options: readonly (readonly [value: T, text: string])[];
  value: T;
  onChange?(value: T): void;
}

/** One of a few, side by side. Without `onChange`, `value` is only the first choice. */
export function Segments<T extends string>(props: ChoiceProps<T>): JSX.Element {
  const { label, help, name, options, value, onChange } = props;
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {options.map(([option, text]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              value={option}
              {...{ [onChange ? "checked" : "defaultChecked"]: option === value }}
              onChange={() => onChange?.(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {help && <small>{help}</small>}
    </fieldset>
  );
}

/** One of many, in a menu. */
export function Select<T extends string>(props: ChoiceProps<T>): JSX.Element {
  const id = useId();
  const [value, setValue] = useState(props.value);
  function onChange(event: Event): void {
    const chosen = (event.currentTarget as HTMLSelectElement).value as T;
    setValue(chosen);
    props.onChange?.(chosen);
  }
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select id={id} name={props.name} value={value} onChange={onChange}>
        {props.options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
