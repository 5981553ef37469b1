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
import { Mutes, Tokens } from "./AccountLists.tsx";
import { Exports } from "./Exports.tsx";
import { LogIn } from "./LogIn.tsx";
import { Preferences } from "./Preferences.tsx";
import { Rename } from "./Rename.tsx";

const EVERYTHING = {
  label: "Export everything",
  save: () => download("lozenge-account.ndjson", "/api/v1/me/export"),
  heldBack:
    "An open match, or today's daily deal, has no full record yet, so the file has it only as you can see it.",
};

function WaysIn({ guest }: { guest: Player | null }): JSX.Element {
  const registering = useRef<HTMLDivElement>(null);
  const submit = (field: Fields): Promise<void> =>
    register({ name: field("name"), password: newPassword(field, "password") });
  return (
    <>
      <div ref={registering}>
        <Panel title="Register">
          <p class="muted">
            A password makes your name your own, and keeps your matches on any device.
          </p>
          <Form submit="Register" onSubmit={submit}>
            <Input
              label="Name"
              name="name"
              defaultValue={guest?.name}
              autocomplete="username"
              required
            />
            <Password label="Password" name="password" fresh />
          </Form>
        </Panel>
      </div>
      <Panel title="Log in">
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
    <Panel title="Password">
      <Form submit="Change the password" clears onSubmit={submit}>
        <Password label="Present password" name="old" />
        <Password label="New password" name="new" fresh />
      </Form>
      <p role="status">
        {changed &&
          "Your password is changed, and your other devices are logged out. API tokens go on working until you revoke them."}
      </p>
    </Panel>
  );
}

function OwnData({ player }: { player: Player }): JSX.Element {
  return (
    <Panel title="Your data">
      <Exports of={[EVERYTHING]} />
      <details>
        <summary>Delete this account</summary>
        <Form
          submit="Delete for good"
          onSubmit={(field) => deleteAccount(field("password") || null)}
        >
          {player.kind === "registered" && <Password label="Your password" name="password" />}
          <Input
            type="checkbox"
            label="I know that this cannot be undone"
            help="Your matches stay, without your name."
            required
          />
        </Form>
      </details>
    </Panel>
  );
}

export default function Account(): JSX.Element {
  const player = me.value;
  const registered = player?.kind === "registered";
  const [passwords, setPasswords] = useState(0);
  return (
    <Page
      title="Account and settings"
      lead={
        player ? (
          <>
            Playing as <Name player={player} />
          </>
        ) : (
          "You need no account to play."
        )
      }
    >
      <div class="columns">
        {!registered && <WaysIn guest={player} />}
        {player && (
          <Panel title="Name">
            <Rename key={player.name} player={player} />
            {registered && (
              <p>
                <Action run={logOut}>Log out</Action>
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
