/** Logging in, registering, and looking after an account. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { download } from "../api/http.ts";
import type { Player } from "../api/types.ts";
import { changePassword, deleteAccount, logOut, register } from "../state/account.ts";
import { me } from "../state/session.ts";
import { Action } from "../ui/Action.tsx";
import { type Fields, Form, Input } from "../ui/Form.tsx";
import { Name } from "../ui/Name.tsx";
import { Page, Panel } from "../ui/Page.tsx";
import { newPassword, Password } from "../ui/Password.tsx";
import { rich, t } from "../words/index.ts";
import { Mutes, Tokens } from "./AccountLists.tsx";
import { type Export, Exports } from "./Exports.tsx";
import { LogIn } from "./LogIn.tsx";
import { Preferences } from "./Preferences.tsx";
import { Rename } from "./Rename.tsx";

function WaysIn({ guest }: { guest: Player | null }): JSX.Element {
  const registering = useRef<HTMLDivElement>(null);
  const submit = (field: Fields): Promise<void> =>
    register({ name: field("name"), password: newPassword(field, "password") });
  return (
    <>
      <div ref={registering}>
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
      </div>
      <Panel title={t("web-account-log-in")}>
        <LogIn onRegister={() => registering.current?.querySelector("input")?.focus()} />
      </Panel>
    </>
  );
}

function ChangePassword({ onChanged }: { onChanged(): void }): JSX.Element {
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
    </Panel>
  );
}

function OwnData({ player }: { player: Player }): JSX.Element {
  const everything: Export = {
    label: t("web-account-export"),
    save: () => download("lozenge-account.ndjson", "/api/v1/me/export"),
    heldBack: t("web-account-held-back"),
  };
  return (
    <Panel title={t("web-account-data")}>
      <Exports of={[everything]} />
      <details>
        <summary>{t("web-account-delete")}</summary>
        <Form
          submit={t("web-account-delete-submit")}
          onSubmit={(field) => deleteAccount(field("password") || null)}
        >
          {player.kind === "registered" && (
            <Password label={t("web-account-delete-password")} name="password" />
          )}
          <Input
            type="checkbox"
            label={t("web-account-delete-confirm")}
            help={t("web-account-delete-help")}
            required
          />
        </Form>
      </details>
    </Panel>
  );
}

export default function Account(_: { section?: string }): JSX.Element {
  const player = me.value;
  const registered = player?.kind === "registered";
  const [passwords, setPasswords] = useState(0);
  return (
    <Page
      title={t("web-account-title")}
      lead={
        player
          ? rich("web-account-playing-as", { name: <Name player={player} /> })
          : t("web-account-not-needed")
      }
    >
      <div class="columns">
        {!registered && <WaysIn guest={player} />}
        {player && (
          <Panel title={t("web-account-name")}>
            <Rename key={player.name} player={player} />
            {registered && (
              <p>
                <Action run={logOut}>{t("web-account-log-out")}</Action>
              </p>
            )}
          </Panel>
        )}
        {registered && <ChangePassword onChanged={() => setPasswords(passwords + 1)} />}
        <Preferences />
        {player && <Tokens version={passwords} />}
        {player && <Mutes />}
        {player && <OwnData player={player} />}
      </div>
    </Page>
  );
}
