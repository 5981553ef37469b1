/** Logging in, registering, and looking after an account. */

import type { JSX } from "preact";
import { download, http } from "../api/http.ts";
import type { Player, Session } from "../api/types.ts";
import { Rename } from "../match/Lobby.tsx";
import { ensurePlayer } from "../state/guest.ts";
import { notify } from "../state/notice.ts";
import { me, setPlayer, setSession } from "../state/session.ts";
import { Action } from "../ui/Action.tsx";
import { type Fields, Form, Input } from "../ui/Form.tsx";
import { Name } from "../ui/Name.tsx";
import { Page, Panel } from "../ui/Page.tsx";
import { Mutes, Tokens } from "./AccountLists.tsx";
import { Preferences } from "./Preferences.tsx";

function Password({
  label,
  name,
  fresh,
}: {
  label: string;
  name: string;
  fresh?: boolean;
}): JSX.Element {
  const kind = fresh
    ? { autocomplete: "new-password", help: "At least 8 characters." }
    : { autocomplete: "current-password" };
  return <Input label={label} name={name} type="password" required {...kind} />;
}

async function logIn(field: Fields): Promise<void> {
  setSession(
    await http<Session>("POST", "sessions", { name: field("name"), password: field("password") }),
  );
  notify("You are logged in.");
}

async function register(field: Fields): Promise<void> {
  await ensurePlayer();
  setPlayer(
    await http<Player>("POST", "me/register", { name: field("name"), password: field("password") }),
  );
  notify("You are registered, and your matches have come with you.");
}

async function changePassword(field: Fields): Promise<void> {
  await http("PUT", "me/password", { old: field("old"), new: field("new") });
  notify("Your password is changed, and your other devices are logged out.");
}

async function logOut(): Promise<void> {
  await http("DELETE", "sessions/current");
  setSession(null);
}

async function deleteAccount(field: Fields): Promise<void> {
  await http("POST", "me/delete", { password: field("password") || null });
  setSession(null);
  notify("Your account is deleted.");
}

function WaysIn({ guest }: { guest: Player | null }): JSX.Element {
  return (
    <>
      <Panel title="Register">
        <p class="muted">
          A password makes your name your own, and keeps your matches on any device.
        </p>
        <Form submit="Register" onSubmit={register}>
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
      <Panel title="Log in">
        {guest && <p class="muted">This guest's matches will not come with you.</p>}
        <Form submit="Log in" onSubmit={logIn}>
          <Input label="Name" name="name" autocomplete="username" required />
          <Password label="Password" name="password" />
        </Form>
      </Panel>
    </>
  );
}

function OwnData({ player }: { player: Player }): JSX.Element {
  return (
    <Panel title="Your data">
      <p>
        <Action run={() => download("me/export", "lozenge-account.ndjson")}>
          Export everything
        </Action>
      </p>
      <details>
        <summary>Delete this account</summary>
        <Form submit="Delete for good" onSubmit={deleteAccount}>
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
        {registered && (
          <Panel title="Password">
            <Form submit="Change the password" clears onSubmit={changePassword}>
              <Password label="Present password" name="old" />
              <Password label="New password" name="new" fresh />
            </Form>
          </Panel>
        )}
        <Preferences />
        {player && <Tokens />}
        {player && <Mutes />}
        {player && <OwnData player={player} />}
      </div>
    </Page>
  );
}
