/** Coming to a club or a tournament: as a guest by a name of one's choice, or by logging in. */

import type { ComponentChildren, JSX } from "preact";
import { http, persistently } from "../api/http.ts";
import { LogIn } from "../pages/LogIn.tsx";
import { ensurePlayer } from "../state/guest.ts";
import { me, setPlayer } from "../state/session.ts";
import { Form, Input } from "../ui/Form.tsx";
import { rich, t } from "../words/index.ts";

async function become(name: string): Promise<void> {
  await persistently(() => ensurePlayer(name || undefined));
  const player = me.peek();
  if (name && player?.kind === "guest" && player.name !== name)
    setPlayer(await http("PUT", "/api/v1/me/name", { body: { name } }));
}

export function LogInHere(): JSX.Element | null {
  if (me.value?.kind === "registered") return null;
  return (
    <details>
      <summary>{t("web-enter-log-in")}</summary>
      <div class="stack">
        <LogIn />
      </div>
    </details>
  );
}

interface EnterFormProps {
  submit: string;
  /** It must be safe to repeat. */
  enter(): Promise<void>;
}

export function EnterForm({ submit, enter }: EnterFormProps): JSX.Element {
  const player = me.value;
  return (
    <>
      <Form
        submit={submit}
        onSubmit={(field) => become(field("name").trim()).then(() => persistently(enter))}
      >
        {player?.kind !== "registered" && (
          <Input
            label={t("web-enter-name")}
            help={t("web-enter-name-help")}
            name="name"
            defaultValue={player?.name}
            autocomplete="nickname"
          />
        )}
      </Form>
      <LogInHere />
    </>
  );
}

export function ForRegistered({ children }: { children: ComponentChildren }): ComponentChildren {
  if (me.value?.kind === "registered") return children;
  return <p>{rich("web-enter-register", { link: (words) => <a href="account">{words}</a> })}</p>;
}
