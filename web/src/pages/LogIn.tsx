/** The form for logging in. */

import type { JSX } from "preact";
import { EntryForm } from "../account/EntryForm.tsx";
import { logIn } from "../state/account.ts";
import { Input } from "../ui/Form.tsx";
import { Password } from "../ui/Password.tsx";
import { t } from "../words/index.ts";

interface LogInProps {
  name?: string;
  onRegister?(): void;
}

export function LogIn({ name, onRegister }: LogInProps): JSX.Element {
  return (
    <>
      <EntryForm
        submit={t("web-account-log-in")}
        onSubmit={(field) => logIn({ name: field("name"), password: field("password") })}
        onRegister={onRegister}
      >
        <Input
          label={t("web-account-name")}
          name="name"
          defaultValue={name}
          autocomplete="username"
          required
        />
        <Password label={t("web-account-password")} name="password" />
      </EntryForm>
      <p>
        <a href="recover">{t("web-account-forgot")}</a>{" "}
        <small class="muted">{t("web-account-forgot-guest")}</small>
      </p>
    </>
  );
}
