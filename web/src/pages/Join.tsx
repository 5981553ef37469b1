/** Taking a seat, by an invite link as it opens or by a typed code. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reconnecting } from "../api/connection.ts";
import { http } from "../api/http.ts";
import { isPassing, isRefusal, reason } from "../api/refusal.ts";
import { go, redirect } from "../app/router.ts";
import { codeIn } from "../match/code.ts";
import { takeSeat } from "../match/start.ts";
import { notify } from "../state/notice.ts";
import { Form, Input } from "../ui/Form.tsx";
import { DeadEnd, Waiting } from "../ui/Page.tsx";
import { t } from "../words/index.ts";

/**
 * Takes a seat if one is left, and gives the address of the match if it can at least be watched.
 * The code may also be a tournament's or a club's.
 */
async function join(typed: string): Promise<string> {
  const code = codeIn(typed);
  if (!code) throw new Error(t("web-match-not-a-code"));
  const path = { match: code };
  try {
    return `match/${(await takeSeat(code)).code}`;
  } catch (error) {
    if (isRefusal(error, "not_found")) {
      const address = await (await import("./gathering.ts")).gatheringAt(code);
      if (address) return address;
      throw new Error(t("web-join-unknown"));
    }
    if (!isRefusal(error, "full", "wrong_state")) throw error;
    const match = await http("GET", "/api/v1/matches/{match}", { path }).catch((shut) => {
      throw new Error(`${reason(error)} ${reason(shut)}`);
    });
    notify(match.ended_at ? t("web-join-over") : t("web-join-watching"));
    return `match/${match.code}`;
  }
}

export function JoinForm({ typed }: { typed?: string }): JSX.Element {
  return (
    <Form
      class="inline"
      submit={t("web-join-submit")}
      onSubmit={(field) => join(field("code")).then(go)}
    >
      <Input
        label={t("web-join-code")}
        name="code"
        dir="ltr"
        defaultValue={typed}
        autocomplete="off"
        autocapitalize="characters"
        required
      />
    </Form>
  );
}

export function Join({ typed }: { typed: string }): JSX.Element {
  const [failure, setFailure] = useState<unknown>(null);
  // A link that was opened with no connection is followed once there is one.
  useEffect(() => {
    if (!reconnecting.value && isPassing(failure)) setFailure(null);
  }, [reconnecting.value]);
  useEffect(() => {
    if (failure) return;
    let here = true;
    join(typed).then((address) => here && redirect(address), setFailure);
    return () => {
      here = false;
    };
  }, [typed, failure]);
  if (!failure) return <Waiting>{t("web-join-waiting")}</Waiting>;
  return (
    <DeadEnd title={t("web-join-failed")} why={reason(failure)}>
      <JoinForm typed={typed} />
    </DeadEnd>
  );
}
