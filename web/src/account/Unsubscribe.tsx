/** The page of the link that stops notifications by mail. It takes a press, since scanners open links. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http.ts";
import { Form } from "../ui/Form.tsx";
import { Outcome } from "../ui/Outcome.tsx";
import { t } from "../words/index.ts";
import { type Linked, LinkPage } from "./LinkPage.tsx";

function Stopping({ code }: Linked): JSX.Element {
  const [stopped, setStopped] = useState(false);
  async function stop(): Promise<void> {
    await http("POST", "/api/v1/unsubscribe/{code}", { path: { code } });
    setStopped(true);
  }
  return (
    <>
      <p>{t("web-unsubscribe-why")}</p>
      {stopped ? (
        <Outcome>{t("web-unsubscribe-done")}</Outcome>
      ) : (
        <Form submit={t("web-unsubscribe-submit")} onSubmit={stop} />
      )}
      <p>
        <a href="account/notifications">{t("web-link-choose")}</a>
      </p>
    </>
  );
}

export default function Unsubscribe(): JSX.Element {
  return <LinkPage title={t("web-unsubscribe-title")} Body={Stopping} />;
}
