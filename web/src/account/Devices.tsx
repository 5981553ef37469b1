/** The devices that are logged in, and the way to add one. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http.ts";
import type { Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { useSteady } from "../api/use-steady.ts";
import { notify } from "../state/notice.ts";
import { Action } from "../ui/Action.tsx";
import { Loaded, Panel } from "../ui/Page.tsx";
import { day } from "../ui/words.ts";
import { t } from "../words/index.ts";
import { MoveToPhone } from "./MoveToPhone.tsx";

const REFRESH_MS = 15_000;
const EXPECTING_MS = 2000;

interface DeviceProps {
  session: Schemas["TokenInfo"];
  onEnded(): void;
}

function Device({ session, onEnded }: DeviceProps): JSX.Element {
  const { id, current, created_at, used_at, push } = session;
  const device = session.device ?? t("web-devices-other");
  const facts = [
    current && session.device,
    t("web-devices-since", { day: day(created_at) }),
    !current && used_at && t("web-devices-used", { day: day(used_at) }),
    push && t("web-devices-push"),
  ];
  async function logOut(): Promise<void> {
    // The list is read again whatever the answer, since a lost one may have changed it.
    await http("DELETE", "/api/v1/me/tokens/{id}", { path: { id } }).finally(onEnded);
    notify(t("web-devices-logged-out"));
  }
  return (
    <li>
      <span class="device">
        <bdi>{current ? t("web-devices-this") : device}</bdi>
        <small class="muted">{facts.filter(Boolean).join(" · ")}</small>
      </span>
      {!current && (
        <Action label={t("web-devices-log-out", { device })} run={logOut}>
          {t("web-account-log-out")}
        </Action>
      )}
    </li>
  );
}

export function Devices(): JSX.Element {
  const [expecting, setExpecting] = useState(false);
  const list = useSteady(
    useFetched("/api/v1/me/tokens", {}, expecting ? EXPECTING_MS : REFRESH_MS),
  );
  function expect(soon: boolean): void {
    setExpecting(soon);
    list.reload();
  }
  return (
    <Loaded from={list}>
      {({ tokens }) => {
        const sessions = tokens.filter(({ kind }) => kind === "session");
        return (
          <>
            <Panel title={t("web-devices-title")}>
              <ul class="chairs">
                {sessions.map((session) => (
                  <Device key={session.id} session={session} onEnded={list.reload} />
                ))}
              </ul>
            </Panel>
            <MoveToPhone devices={sessions.map(({ id }) => id)} onExpect={expect} />
          </>
        );
      }}
    </Loaded>
  );
}
