/** The page of the mailed link that confirms an address. */

import type { JSX } from "preact";
import { http } from "../api/http.ts";
import { Outcome } from "../ui/Outcome.tsx";
import { t } from "../words/index.ts";
import { Attempt } from "./Attempt.tsx";
import { type Linked, LinkPage } from "./LinkPage.tsx";

function Confirming({ code }: Linked): JSX.Element {
  return (
    <Attempt run={() => http("POST", "/api/v1/confirmations", { body: { code } })}>
      {() => (
        <>
          <Outcome>{t("web-confirm-done")}</Outcome>
          <p>
            <a href="account/notifications">{t("web-link-choose")}</a>
          </p>
        </>
      )}
    </Attempt>
  );
}

export default function Confirmation(): JSX.Element {
  return <LinkPage title={t("web-confirm-title")} Body={Confirming} />;
}
