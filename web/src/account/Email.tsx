/** The account's address for mail, and how far its confirmation has come. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { http } from "../api/http.ts";
import type { Player } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { useSteady } from "../api/use-steady.ts";
import { notify, notifyFailure } from "../state/notice.ts";
import { Confirm } from "../ui/Confirm.tsx";
import { type Fields, Form } from "../ui/Form.tsx";
import { Loaded, Panel } from "../ui/Page.tsx";
import { rich, t } from "../words/index.ts";
import { AddressField } from "./AddressField.tsx";
import { OwnPassword, ownPassword } from "./OwnPassword.tsx";

/** The link is often opened on another device, of which this page hears nothing. */
const UNCONFIRMED_MS = 3000;

export function Email({ player }: { player: Player }): JSX.Element {
  const email = useSteady(useFetched("/api/v1/me/email", {}));
  const [changing, setChanging] = useState(false);
  const { address, state } = email.data ?? {};
  const awaited = !!state && state !== "confirmed" && state !== "refused";
  useEffect(() => {
    if (!awaited) return;
    const timer = setInterval(() => document.hidden || email.reload(), UNCONFIRMED_MS);
    return () => clearInterval(timer);
  }, [awaited]);

  async function send(field: Fields): Promise<void> {
    const body = { address: field("address"), password: ownPassword(field) };
    await http("PUT", "/api/v1/me/email", { body }).finally(email.reload);
    setChanging(false);
  }

  async function remove(): Promise<void> {
    await http("DELETE", "/api/v1/me/email").finally(email.reload);
    notify(t("web-email-removed"));
  }

  return (
    <Panel title={t("web-email-title")}>
      <p class="muted">{t("web-email-why")}</p>
      <p role="status" class={state === "refused" ? "error" : undefined}>
        {state && rich("web-email-state", { state, address: <b>{address}</b> })}
      </p>
      {address && (
        <div class="row">
          <button
            type="button"
            class="button"
            aria-expanded={changing}
            onClick={() => setChanging(!changing)}
          >
            {state === "confirmed" ? t("web-email-change") : t("web-email-again")}
          </button>
          <Confirm
            label={t("web-email-remove")}
            question={t("web-email-remove-question")}
            onConfirm={() => remove().catch(notifyFailure)}
          />
        </div>
      )}
      <Loaded from={email}>
        {() =>
          (!address || changing) && (
            <Form submit={t("web-email-send")} onSubmit={send}>
              <AddressField value={address ?? undefined} />
              <OwnPassword player={player} />
            </Form>
          )
        }
      </Loaded>
    </Panel>
  );
}
