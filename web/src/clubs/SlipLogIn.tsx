/** Where a login slip leads: nothing but the form, and then the player's club. */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { http, persistently } from "../api/http.ts";
import { redirect } from "../app/router.ts";
import { LogIn } from "../pages/LogIn.tsx";
import { token } from "../state/session.ts";
import { Page } from "../ui/Page.tsx";
import { t } from "../words/index.ts";

async function ownClubs(): Promise<string> {
  const [only, other] = (await persistently(() => http("GET", "/api/v1/me/clubs"))).clubs;
  return only && !other ? `c/${only.id}` : "clubs";
}

export default function SlipLogIn(): JSX.Element {
  // A class's computer may still have the last pupil on it.
  const before = useRef(token.value).current;
  useEffect(() => {
    let here = true;
    if (token.value && token.value !== before) {
      ownClubs()
        .catch(() => "clubs")
        .then((address) => here && redirect(address));
    }
    return () => {
      here = false;
    };
  }, [token.value]);
  return (
    <Page title={t("web-app-log-in")} narrow>
      <div class="panel">
        <LogIn />
      </div>
    </Page>
  );
}
