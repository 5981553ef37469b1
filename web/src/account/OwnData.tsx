/** Exporting an account, and deleting it. */

import type { JSX } from "preact";
import { download } from "../api/http.ts";
import type { Player } from "../api/types.ts";
import { type Export, Exports } from "../pages/Exports.tsx";
import { deleteAccount } from "../state/account.ts";
import { Form, Input } from "../ui/Form.tsx";
import { Panel } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { OwnPassword, ownPassword } from "./OwnPassword.tsx";

export function OwnData({ player }: { player: Player }): JSX.Element {
  const everything: Export = {
    label: t("web-account-export"),
    save: () => download("lozenge-account.ndjson", "/api/v1/me/export"),
    heldBack: t("web-account-held-back"),
  };
  return (
    <Panel title={t("web-account-data")}>
      <Exports of={[everything]} />
      <details>
        <summary>{t("web-account-delete")}</summary>
        <Form
          submit={t("web-account-delete-submit")}
          onSubmit={(field) => deleteAccount(ownPassword(field))}
        >
          <OwnPassword player={player} />
          <Input
            type="checkbox"
            label={t("web-account-delete-confirm")}
            help={t("web-account-delete-help")}
            required
          />
        </Form>
      </details>
    </Panel>
  );
}
