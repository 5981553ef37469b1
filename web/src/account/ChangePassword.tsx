/** The form that changes a password. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { changePassword } from "../state/account.ts";
import { type Fields, Form } from "../ui/Form.tsx";
import { Panel } from "../ui/Page.tsx";
import { newPassword, Password } from "../ui/Password.tsx";
import { t } from "../words/index.ts";

export function ChangePassword({ onChanged }: { onChanged(): void }): JSX.Element {
  const [changed, setChanged] = useState(false);
  async function submit(field: Fields): Promise<void> {
    setChanged(false);
    await changePassword(field("old"), newPassword(field, "new"));
    setChanged(true);
    onChanged();
  }
  return (
    <Panel title={t("web-account-password")}>
      <Form submit={t("web-account-change-password")} clears onSubmit={submit}>
        <Password label={t("web-account-old-password")} name="old" />
        <Password label={t("web-account-new-password")} name="new" fresh />
      </Form>
      <p role="status">{changed && t("web-account-password-changed")}</p>
      <p>
        <a href="recover">{t("web-account-forgot")}</a>
      </p>
    </Panel>
  );
}
