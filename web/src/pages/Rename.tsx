/** The form that changes a player's name. */

import type { JSX } from "preact";
import { http } from "../api/http.ts";
import type { Player } from "../api/types.ts";
import { notify } from "../state/notice.ts";
import { setPlayer } from "../state/session.ts";
import { Form, Input } from "../ui/Form.tsx";

export function Rename({ player }: { player: Player }): JSX.Element {
  const logsIn = player.kind === "registered";
  async function rename(name: string): Promise<void> {
    setPlayer(await http("PUT", "/api/v1/me/name", { body: { name } }));
    notify(logsIn ? "Your name is changed. Log in with the new one." : "Your name is changed.");
  }
  return (
    <>
      {logsIn && <p class="muted">Renaming also changes the name that you log in with.</p>}
      <Form class="inline" submit="Rename" onSubmit={(field) => rename(field("name"))}>
        <Input
          label="Your name"
          name="name"
          defaultValue={player.name}
          autocomplete="nickname"
          required
        />
      </Form>
    </>
  );
}
