/** The page of the mailed link that sets a new password. */

import type { JSX } from "preact";
import { redirect } from "../app/router.ts";
import { resetPassword } from "../state/account.ts";
import type { Fields } from "../ui/Form.tsx";
import { newPassword, Password } from "../ui/Password.tsx";
import { t } from "../words/index.ts";
import { EntryForm } from "./EntryForm.tsx";
import { type Linked, LinkPage } from "./LinkPage.tsx";

function Resetting({ code }: Linked): JSX.Element {
  async function submit(field: Fields): Promise<void> {
    await resetPassword({ code, password: newPassword(field, "password") });
    redirect("account");
  }
  return (
    <>
      <div class="panel">
        <p class="muted">{t("web-reset-lead")}</p>
        <EntryForm submit={t("web-recover-submit")} onSubmit={submit}>
          <Password label={t("web-account-new-password")} name="password" fresh />
        </EntryForm>
      </div>
      <p class="row links">
        <a href="recover">{t("web-reset-again")}</a>
        <a href="account">{t("web-account-log-in")}</a>
      </p>
    </>
  );
}

export default function Reset(): JSX.Element {
  return <LinkPage title={t("web-reset-title")} Body={Resetting} />;
}
