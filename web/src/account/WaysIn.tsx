/** Registering and logging in, side by side. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Player } from "../api/types.ts";
import { LogIn } from "../pages/LogIn.tsx";
import { register } from "../state/account.ts";
import { type Fields, Form, Input } from "../ui/Form.tsx";
import { Panel } from "../ui/Page.tsx";
import { newPassword, Password } from "../ui/Password.tsx";
import { t } from "../words/index.ts";

export function WaysIn({ guest }: { guest: Player | null }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const submit = (field: Fields): Promise<void> =>
    register({ name: field("name"), password: newPassword(field, "password") });
  // A visitor has come by "Log in", and a phone shows one form at a time.
  const cameToLogIn = useRef(!guest).current;
  const toRegister = (): void =>
    ref.current?.querySelectorAll("form")[cameToLogIn ? 1 : 0]?.querySelector("input")?.focus();
  const logIn = (
    <Panel title={t("web-account-log-in")}>
      <LogIn onRegister={toRegister} />
    </Panel>
  );
  return (
    <div ref={ref} class="columns">
      {cameToLogIn && logIn}
      <Panel title={t("web-account-register")}>
        <p class="muted">{t("web-account-register-why")}</p>
        <Form submit={t("web-account-register")} onSubmit={submit}>
          <Input
            label={t("web-account-name")}
            name="name"
            defaultValue={guest?.name}
            autocomplete="username"
            required
          />
          <Password label={t("web-account-password")} name="password" fresh />
        </Form>
      </Panel>
      {!cameToLogIn && logIn}
    </div>
  );
}
