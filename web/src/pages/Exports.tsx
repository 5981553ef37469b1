/** Buttons that save an export, and a note of what it could not hold. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action } from "../ui/Action.tsx";
import { t } from "../words/index.ts";

export interface Export {
  label: string;
  /** Downloads it, and gives the answer's headers. */
  save(): Promise<Headers>;
  /** What to say after the number of matches that were held back. */
  heldBack: string;
}

export function Exports({ of }: { of: Export[] }): JSX.Element {
  const [note, setNote] = useState("");
  async function run({ save, heldBack }: Export): Promise<void> {
    setNote("");
    const held = Number((await save()).get("x-held-back"));
    setNote(held ? t("web-export-held-back", { held, why: heldBack }) : t("web-export-saved"));
  }
  return (
    <div class="stack tight">
      <div class="row">
        {of.map((kind) => (
          <Action key={kind.label} run={() => run(kind)}>
            {kind.label}
          </Action>
        ))}
      </div>
      <p role="status">{note}</p>
    </div>
  );
}
