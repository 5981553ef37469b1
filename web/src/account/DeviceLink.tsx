/** The page of the scanned link that logs this device in. It asks before it replaces anyone. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { redirect } from "../app/router.ts";
import { guestWithMatches, linkDevice } from "../state/account.ts";
import { me } from "../state/session.ts";
import { Question } from "../ui/Question.tsx";
import { rich, t } from "../words/index.ts";
import { Attempt } from "./Attempt.tsx";
import { type Linked, LinkPage } from "./LinkPage.tsx";

function Replacing({ code, losesMatches }: Linked & { losesMatches: boolean }): JSX.Element {
  const [agreed, setAgreed] = useState(!me.peek());
  if (agreed) return <Attempt run={() => linkDevice(code).then(() => redirect("./"))} />;
  const name = <bdi>{me.value?.name}</bdi>;
  return (
    <Question text={rich(losesMatches ? "web-link-loses" : "web-link-replaces", { name })}>
      <button type="button" class="button primary" onClick={() => redirect("./")}>
        {t("web-link-stay")}
      </button>
      <button type="button" class="button" onClick={() => setAgreed(true)}>
        {t("web-link-switch")}
      </button>
    </Question>
  );
}

function Linking({ code }: Linked): JSX.Element {
  // This also brings back a player whom only the cookie remembers.
  return (
    <Attempt run={guestWithMatches}>
      {(guest) => <Replacing code={code} losesMatches={!!guest} />}
    </Attempt>
  );
}

export default function DeviceLink(): JSX.Element {
  return <LinkPage title={t("web-link-title")} Body={Linking} />;
}
