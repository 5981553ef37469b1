/** An organiser's choices for a club. */

import type { JSX } from "preact";
import { http } from "../api/http.ts";
import type { Schemas } from "../api/types.ts";
import { go, redirect } from "../app/router.ts";
import { notify, notifyFailure } from "../state/notice.ts";
import { Confirm } from "../ui/Confirm.tsx";
import { type Fields, Form, Input } from "../ui/Form.tsx";
import { t } from "../words/index.ts";
import type { AtClub } from "./club.ts";

export function ClubSettings({ club, reload }: AtClub): JSX.Element {
  const path = { club: club.id };

  async function change(body: Schemas["ClubChange"], done: string): Promise<void> {
    await http("PUT", "/api/v1/clubs/{club}", { path, body });
    notify(done);
    // The address may have had a code that is now void.
    redirect(`c/${club.id}/settings`);
    reload();
  }
  const save = (field: Fields): Promise<void> =>
    change(
      { name: field("name"), closed: !!field("closed"), chat: !!field("chat") },
      t("web-club-saved"),
    );
  async function disband(): Promise<void> {
    await http("DELETE", "/api/v1/clubs/{club}", { path });
    notify(t("web-club-disbanded"));
    go("clubs");
  }

  return (
    <div class="columns">
      <Form class="panel form" submit={t("web-club-save")} onSubmit={save}>
        <Input label={t("web-club-name")} name="name" defaultValue={club.name} required />
        <Input
          type="checkbox"
          name="closed"
          label={t("web-club-closed")}
          help={t("web-club-closing-help")}
          defaultChecked={club.closed}
        />
        <Input type="checkbox" name="chat" label={t("web-club-chat")} defaultChecked={club.chat} />
      </Form>
      <div class="row asking">
        <Confirm
          label={t("web-club-new-code")}
          question={t("web-club-really-new-code")}
          warning={t("web-club-new-code-warning")}
          onConfirm={() =>
            change({ new_code: true }, t("web-club-new-code-done")).catch(notifyFailure)
          }
        />
        <Confirm
          label={t("web-club-disband")}
          question={t("web-club-really-disband")}
          warning={t("web-club-disband-warning")}
          onConfirm={() => disband().catch(notifyFailure)}
        />
      </div>
    </div>
  );
}
