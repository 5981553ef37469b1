/** The account page, and what each of its sections holds. */

import type { FunctionComponent, JSX } from "preact";
import { useState } from "preact/hooks";
import { BotAccount } from "../account/BotAccount.tsx";
import { ChangePassword } from "../account/ChangePassword.tsx";
import { Channels } from "../account/Channels.tsx";
import { Devices } from "../account/Devices.tsx";
import { Email } from "../account/Email.tsx";
import { InForce } from "../account/InForce.tsx";
import { OwnData } from "../account/OwnData.tsx";
import { Reach } from "../account/Reach.tsx";
import { NewRecoveryCode, UnsavedCode } from "../account/RecoveryCode.tsx";
import { Shunned } from "../account/Shunned.tsx";
import { Tokens } from "../account/Tokens.tsx";
import { useSendsMail } from "../account/use-sends-mail.ts";
import { WaysIn } from "../account/WaysIn.tsx";
import type { Player } from "../api/types.ts";
import { PushSwitch } from "../notifications/PushSwitch.tsx";
import { Holiday } from "../people/Holiday.tsx";
import { logOut } from "../state/account.ts";
import { me } from "../state/session.ts";
import { Action } from "../ui/Action.tsx";
import { Name } from "../ui/Name.tsx";
import { Page, Panel, Problem } from "../ui/Page.tsx";
import { Sections } from "../ui/Sections.tsx";
import { type Key, rich, t } from "../words/index.ts";
import { Preferences } from "./Preferences.tsx";
import { Rename } from "./Rename.tsx";
import "../account/account.css";

interface Own {
  player: Player;
}

function General({ player }: Own): JSX.Element {
  const registered = player.kind === "registered";
  return (
    <div class="columns">
      <div class="stack">
        <Panel title={t("web-account-name")}>
          <Rename key={player.name} player={player} />
          {registered && (
            <p>
              <Action run={logOut}>{t("web-account-log-out")}</Action>
            </p>
          )}
        </Panel>
        <Holiday />
      </div>
      <div class="stack">
        <Preferences />
        <OwnData player={player} />
      </div>
    </div>
  );
}

function Security({ player }: Own): JSX.Element {
  const [passwords, setPasswords] = useState(0);
  const mail = useSendsMail();
  return (
    <div class="columns">
      <div class="stack">
        {/* A change of password logs the others out, so they are read afresh. */}
        <Devices key={passwords} />
        {mail && <Email player={player} />}
      </div>
      <div class="stack">
        <NewRecoveryCode player={player} />
        {player.kind === "registered" && (
          <ChangePassword onChanged={() => setPasswords(passwords + 1)} />
        )}
      </div>
    </div>
  );
}

function Notifications({ player }: Own): JSX.Element {
  const mail = useSendsMail();
  return (
    <div class="columns">
      <Channels mail={mail} />
      <div class="stack">
        <Panel title={t("web-channels-push")}>
          <PushSwitch />
        </Panel>
        {mail && <Email player={player} />}
      </div>
    </div>
  );
}

function Privacy(): JSX.Element {
  return (
    <div class="columns">
      <Reach />
      <div class="stack">
        <Shunned list="blocks" />
        <Shunned list="mutes" />
      </div>
    </div>
  );
}

function Programs({ player }: Own): JSX.Element {
  return (
    <div class="columns">
      <Tokens />
      <BotAccount player={player} />
    </div>
  );
}

const SECTIONS: { path: string; name: Key; Body: FunctionComponent<Own> }[] = [
  { path: "", name: "web-account-general", Body: General },
  { path: "security", name: "web-account-security", Body: Security },
  { path: "notifications", name: "web-account-notifications", Body: Notifications },
  { path: "privacy", name: "web-account-privacy", Body: Privacy },
  { path: "programs", name: "web-account-programs", Body: Programs },
];

export default function Account({ section = "" }: { section?: string }): JSX.Element {
  const player = me.value;
  // Registering makes a guest first, and its form must outlast that to show a refusal.
  const [cameAsNobody] = useState(!player);
  const mayRegister = !player || (player.kind === "guest" && (!section || cameAsNobody));
  const open = SECTIONS.find(({ path }) => path === section.toLowerCase());
  return (
    <Page
      title={t("web-account-title")}
      lead={
        player
          ? rich("web-account-playing-as", { name: <Name player={player} /> })
          : t("web-account-not-needed")
      }
    >
      {player && <UnsavedCode player={player} />}
      {player && (
        <Sections
          label={t("web-account-sections")}
          page="account"
          sections={SECTIONS}
          current={open?.path}
        />
      )}
      {player && !section && <InForce />}
      {mayRegister && <WaysIn guest={player} />}
      {!player && <Preferences />}
      {player && open && <open.Body key={player.id} player={player} />}
      {player && !open && <Problem>{t("web-account-no-section")}</Problem>}
    </Page>
  );
}
