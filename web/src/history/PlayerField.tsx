/** A field for a player, which offers names as one types and submits the id of one that is picked. */

import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { Player } from "../api/types.ts";
import { Input } from "../ui/Form.tsx";
import { Name } from "../ui/Name.tsx";
import { t } from "../words/index.ts";
import { playersNamed } from "./search.ts";

const PAUSE_MS = 150;
const MOST_OFFERED = 8;

interface PlayerFieldProps {
  label: string;
  name: string;
  /** What it holds at first: a player, or text that names none. */
  first: Player | string;
}

export function PlayerField({ label, name, first }: PlayerFieldProps): JSX.Element {
  const id = useId();
  const [value, setValue] = useState(first);
  const [typing, setTyping] = useState(false);
  const [found, setFound] = useState<Player[]>([]);
  const [at, setAt] = useState(-1);
  const text = typeof value === "string" ? value : value.name;
  const offered = typing && text.trim() ? found : [];

  useEffect(() => {
    if (!typing || !text.trim()) return;
    let wanted = true;
    async function look(): Promise<void> {
      const players = await playersNamed(text.trim()).catch(() => []);
      if (wanted) setFound(players.slice(0, MOST_OFFERED));
    }
    const timer = setTimeout(look, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text, typing]);

  function change(to: Player | string): void {
    setValue(to);
    setTyping(typeof to === "string");
    setAt(-1);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (offered.length === 0 || event.isComposing) return;
    const picked = offered[at];
    if (event.key === "ArrowDown") setAt((at + 1) % offered.length);
    else if (event.key === "ArrowUp") setAt((at < 1 ? offered.length : at) - 1);
    else if (event.key === "Escape") setTyping(false);
    else if (event.key === "Enter" && picked) change(picked);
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
        aria-autocomplete="list"
        aria-expanded={offered.length > 0}
        aria-controls={id}
        aria-activedescendant={offered[at] && `${id}-${at}`}
        onInput={(event) => change(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={() => setTyping(false)}
      />
      <input type="hidden" name={name} value={typeof value === "string" ? value : value.id} />
      <div id={id} role="listbox" aria-label={t("web-history-names")} hidden={offered.length === 0}>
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
