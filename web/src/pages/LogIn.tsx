/** The form for logging in, which asks first if that would lose a guest's matches. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../api/types.ts";
import { guestWithMatches, logIn } from "../state/account.ts";
import { type Fields, Form, Input } from "../ui/Form.tsx";
import { Password } from "../ui/Password.tsx";
import { Question } from "../ui/Question.tsx";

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
      <Form submit="Log in" onSubmit={submit}>
        <Input label="Name" name="name" defaultValue={name} autocomplete="username" required />
        <Password label="Password" name="password" />
      </Form>
      {asking && (
        <Question
          text={
            <>
              The guest <bdi>{asking.guest.name}</bdi> has matches, and only this browser has the
              key to them. If you log in, they are lost to you for good. Register the guest to keep
              them.
            </>
          }
        >
          <button type="button" class="button primary" onClick={() => asking.answer(false)}>
            Register instead
          </button>
          <button type="button" class="button" onClick={() => asking.answer(true)}>
            Log in and lose them
          </button>
        </Question>
      )}
    </>
  );
}
