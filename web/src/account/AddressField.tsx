/** A field for an email address. The server judges it, since browsers refuse some that are good. */

import type { JSX } from "preact";
import { Input } from "../ui/Form.tsx";
import { t } from "../words/index.ts";

export function AddressField({ value, help }: { value?: string; help?: string }): JSX.Element {
  return (
    <Input
      label={t("web-email-address")}
      help={help}
      name="address"
      dir="ltr"
      defaultValue={value}
      inputMode="email"
      autocomplete="email"
      autocapitalize="off"
      spellcheck={false}
      required
    />
  );
}
