/** A field for a player, which offers names as one types and submits the id of one that is picked. */

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Player } from "../api/types.ts";
import { Input } from "../ui/Form.tsx";
import { Name } from "../ui/Name.tsx";
import { t } from "../words/index.ts";
import { useFound } from "./use-found.ts";

const MOST_OFFERED = 8;

/** A player who has been picked, or text that is yet to name one. */
export type Named = Player | string;

interface Labelled {
  label: string;
  name: string;
}

interface SuggestingProps extends Labelled {
  value: Named;
  onChange(value: Named): void;
  /** What Enter does with typed text, if not to send the form. */
  onEnter?(): void;
}

export function Suggesting(props: SuggestingProps): JSX.Element {
  const { label, name, value, onChange, onEnter } = props;
  const id = useId();
  const [typing, setTyping] = useState(false);
  const [at, setAt] = useState(-1);
  const text = typeof value === "string" ? value : value.name;
  const offered = useFound(typing ? text : "").players?.slice(0, MOST_OFFERED) ?? [];

  function change(to: Named): void {
    onChange(to);
    setTyping(typeof to === "string");
    setAt(-1);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const picked = offered[at];
    if (event.key === "Enter" && picked) change(picked);
    else if (event.key === "Enter" && onEnter && text.trim()) {
      setTyping(false);
      onEnter();
    } else if (offered.length === 0) return;
    else if (event.key === "ArrowDown") setAt((at + 1) % offered.length);
    else if (event.key === "ArrowUp") setAt((at < 1 ? offered.length : at) - 1);
    else if (event.key === "Escape") setTyping(false);
    else return;
    event.preventDefault();
  }

  return (
    <div class="picker">
      <Input
        label={label}
        value={text}
        role="combobox"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-autocomplete="list"
        aria-expanded={offered.length > 0}
        aria-controls={id}
        aria-activedescendant={offered[at] && `${id}-${at}`}
        onInput={(event) => change(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={() => setTyping(false)}
      />
      <input type="hidden" name={name} value={typeof value === "string" ? value : value.id} />
      <div id={id} role="listbox" aria-label={t("web-people-names")} hidden={offered.length === 0}>
        {offered.map((player, i) => (
          <div
            key={player.id}
            id={`${id}-${i}`}
            role="option"
            tabIndex={-1}
            aria-selected={i === at}
            onMouseDown={(event) => {
              // The field keeps the focus.
              event.preventDefault();
              change(player);
            }}
          >
            <Name player={player} plain />
          </div>
        ))}
      </div>
    </div>
  );
}

export function PlayerField({ first, ...field }: Labelled & { first: Named }): JSX.Element {
  const [value, setValue] = useState(first);
  return <Suggesting {...field} value={value} onChange={setValue} />;
}
