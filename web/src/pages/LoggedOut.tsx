/** What stands in place of any page once the player's session has been ended from elsewhere. */

import type { JSX } from "preact";
import { ban, setSession } from "../state/session.ts";
import { Page } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { LogIn } from "./LogIn.tsx";

export default function LoggedOut({ name }: { name: string }): JSX.Element {
  return (
    <Page
      title={ban.value ? t("web-account-banned") : t("web-account-again")}
      lead={ban.value?.why ?? t("web-account-again-why")}
      narrow
    >
      {ban.value?.guest ? (
        <p>{t("web-account-banned-back")}</p>
      ) : (
        <div class="panel">
          <LogIn name={name} />
        </div>
      )}
      <p>
        <button type="button" class="button" onClick={() => setSession(null)}>
          {t("web-account-stay-out")}
        </button>
      </p>
    </Page>
  );
}
