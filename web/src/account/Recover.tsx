/** The page for a forgotten password: a new one by the recovery code, or by a mailed link. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http.ts";
import { redirect } from "../app/router.ts";
import { recover } from "../state/account.ts";
import { loggedOut, me } from "../state/session.ts";
import { type Fields, Form, Input } from "../ui/Form.tsx";
import { Page, Panel } from "../ui/Page.tsx";
import { newPassword, Password } from "../ui/Password.tsx";
import { rich, t } from "../words/index.ts";
import { AddressField } from "./AddressField.tsx";
import { EntryForm } from "./EntryForm.tsx";
import { useSendsMail } from "./use-sends-mail.ts";

function ByCode(): JSX.Element {
  async function submit(field: Fields): Promise<void> {
    const password = newPassword(field, "password");
    await recover({ name: field("name"), code: field("code"), password });
    redirect("account");
  }
  return (
    <Panel title={t("web-recover-by-code")}>
      <EntryForm submit={t("web-recover-submit")} onSubmit={submit}>
        <Input
          label={t("web-account-name")}
          name="name"
          defaultValue={me.value?.kind === "registered" ? me.value.name : (loggedOut.value ?? "")}
          autocomplete="username"
          required
        />
        <Input
          label={t("web-recover-code")}
          help={t("web-recover-code-help")}
          name="code"
          dir="ltr"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          required
        />
        <Password label={t("web-account-new-password")} name="password" fresh />
      </EntryForm>
    </Panel>
  );
}

function ByMail(): JSX.Element {
  const [asked, setAsked] = useState("");
  async function submit(field: Fields): Promise<void> {
    setAsked("");
    await http("POST", "/api/v1/reset-links", { body: { address: field("address") } });
    setAsked(field("address"));
  }
  return (
    <Panel title={t("web-recover-by-mail")}>
      <Form submit={t("web-recover-mail-submit")} onSubmit={submit}>
        <AddressField help={t("web-recover-mail-help")} />
      </Form>
      <p role="status">{asked && rich("web-recover-mailed", { address: <b>{asked}</b> })}</p>
    </Panel>
  );
}

export default function Recover(): JSX.Element {
  const mail = useSendsMail();
  return (
    <Page title={t("web-recover-title")} narrow>
      <ByCode />
      {mail && <ByMail />}
      <p class="muted">{t("web-recover-neither")}</p>
    </Page>
  );
}
