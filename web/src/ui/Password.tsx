/** Fields for passwords, which can be shown. A new one that is not shown is typed twice. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../words/index.ts";
import { type Fields, Input } from "./Form.tsx";

interface PasswordProps {
  label: string;
  name: string;
  /** Whether it is being set. */
  fresh?: boolean;
}

export function Password({ label, name, fresh }: PasswordProps): JSX.Element {
  const [shown, setShown] = useState(false);
  const field = {
    ...(shown ? ({ type: "text" } as const) : ({ type: "password" } as const)),
    autocomplete: fresh ? "new-password" : "current-password",
    autocapitalize: "off",
    spellcheck: false,
    required: true,
  } as const;
  const help = fresh ? t("web-password-field-help") : undefined;
  return (
    <div class="stack tight">
      <Input label={label} name={name} help={help} {...field} />
      <Input
        type="checkbox"
        label={t("web-password-field-show")}
        checked={shown}
        onChange={() => setShown(!shown)}
      />
      {fresh && (
        <div hidden={shown}>
          <Input label={t("web-password-field-again")} name="again" disabled={shown} {...field} />
        </div>
      )}
    </div>
  );
}

/** The new password in a form, unless it was typed twice and differently. */
export function newPassword(field: Fields, name: string): string {
  if (field("again") && field("again") !== field(name))
    throw new Error(t("web-password-fields-differ"));
  return field(name);
}
