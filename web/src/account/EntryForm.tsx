/** A form that ends in a new session, and so asks first if that would lose a guest's matches. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../api/types.ts";
import { go } from "../app/router.ts";
import { guestWithMatches } from "../state/account.ts";
import { type Fields, Form } from "../ui/Form.tsx";
import { Question } from "../ui/Question.tsx";
import { rich, t } from "../words/index.ts";

interface EntryFormProps {
  submit: string;
  onSubmit(field: Fields): Promise<void>;
  /** Leads a guest who would rather keep their matches to the form for registering. */
  onRegister?(): void;
  children: ComponentChildren;
}

export function EntryForm(props: EntryFormProps): JSX.Element {
  const { submit, onSubmit, onRegister = () => go("account"), children } = props;
  const [asking, setAsking] = useState<{ guest: Player; answer(leave: boolean): void }>();

  async function enter(field: Fields): Promise<void> {
    const guest = await guestWithMatches();
    if (guest) {
      const leave = await new Promise<boolean>((answer) => setAsking({ guest, answer }));
      setAsking(undefined);
      if (!leave) return onRegister();
    }
    await onSubmit(field);
  }

  return (
    <>
      <Form submit={submit} onSubmit={enter}>
        {children}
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
