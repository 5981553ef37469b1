/** The form for logging in, which asks first if that would lose a guest's matches. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../api/types.ts";
import { guestWithMatches, logIn } from "../state/account.ts";
import { type Fields, Form, Input } from "../ui/Form.tsx";
import { Password } from "../ui/Password.tsx";
import { Question } from "../ui/Question.tsx";
import { rich, t } from "../words/index.ts";

interface LogInProps {
  name?: string;
  onRegister?(): void;
}

export function LogIn({ name, onRegister }: LogInProps): JSX.Element {
  const [asking, setAsking] = useState<{ guest: Player; answer(leave: boolean): void }>();

  async function submit(field: Fields): Promise<void> {
    const guest = await guestWithMatches();
    if (guest) {
      const leave = await new Promise<boolean>((answer) => setAsking({ guest, answer }));
      setAsking(undefined);
      if (!leave) return onRegister?.();
    }
    await logIn({ name: field("name"), password: field("password") });
  }

  return (
    <>
      <Form submit={t("web-account-log-in")} onSubmit={submit}>
        <Input
          label={t("web-account-name")}
          name="name"
          defaultValue={name}
          autocomplete="username"
          required
        />
        <Password label={t("web-account-password")} name="password" />
      </Form>
      {asking && (
        <Question
          text={rich("web-account-guest-has-matches", { name: <bdi>{asking.guest.name}</bdi> })}
        >
          <button type="button" class="button primary" onClick={() => asking.answer(false)}>
            {t("web-account-keep-guest")}
          </button>
          <button type="button" class="button" onClick={() => asking.answer(true)}>
            {t("web-account-lose-guest")}
          </button>
        </Question>
      )}
    </>
  );
}
