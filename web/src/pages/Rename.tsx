/** The form that changes a player's name. */

import type { JSX } from "preact";
import { http } from "../api/http.ts";
import type { Player } from "../api/types.ts";
import { notify } from "../state/notice.ts";
import { setPlayer } from "../state/session.ts";
import { Form, Input } from "../ui/Form.tsx";
import { t } from "../words/index.ts";

export function Rename({ player }: { player: Player }): JSX.Element {
  const logsIn = player.kind === "registered";
  async function rename(name: string): Promise<void> {
    setPlayer(await http("PUT", "/api/v1/me/name", { body: { name } }));
    notify(logsIn ? t("web-rename-done-registered") : t("web-rename-done"));
  }
  return (
    <>
      {logsIn && <p class="muted">{t("web-rename-warning")}</p>}
      <Form
        class="inline"
        submit={t("web-rename-submit")}
        onSubmit={(field) => rename(field("name"))}
      >
        <Input
          label={t("web-rename-label")}
          name="name"
          defaultValue={player.name}
          autocomplete="nickname"
          required
        />
      </Form>
    </>
  );
}
