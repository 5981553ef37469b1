/** Talk at the table. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ask } from "../api/connection.ts";
import { http } from "../api/http.ts";
import type { Player } from "../api/types.ts";
import { ensurePlayer } from "../state/guest.ts";
import { notify, notifyFailure } from "../state/notice.ts";
import { me } from "../state/session.ts";
import { Form, Input } from "../ui/Form.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { Name } from "../ui/Name.tsx";
import { t } from "../words/index.ts";
import type { AtTable } from "./Controls.tsx";
import { note, notesOn } from "./notes.ts";
import { Scroll } from "./Scroll.tsx";

export function unreadLines({ live, match }: AtTable): number {
  const read = new Set(notesOn(match.id).read);
  return live.chat.value.filter(
    ({ number, player }) => !read.has(number) && player.id !== me.value?.id,
  ).length;
}

export function Chat({ live, match }: AtTable): JSX.Element {
  const lines = live.chat.value;
  const { draft, read } = notesOn(match.id);

  useEffect(() => {
    const numbers = lines.map(({ number }) => number);
    if (numbers.some((number) => !read.includes(number))) note(match.id, { read: numbers });
  }, [lines]);

  async function say(text: string): Promise<void> {
    await ensurePlayer();
    await ask({ type: "say", match: match.code, text });
    // More may have been typed while the line was on its way.
    const typed = notesOn(match.id).draft;
    if (typed.startsWith(text)) note(match.id, { draft: typed.slice(text.length) });
  }

  async function mute(player: Player): Promise<void> {
    await ensurePlayer();
    await http("PUT", "/api/v1/me/mutes/{player}", { path: { player: player.id } });
    await live.resume();
    notify(t("web-chat-muted", { name: player.name }));
  }

  return (
    <div class="chat">
      <Scroll label={t("web-chat")} follow={lines.at(-1)?.number} announces>
        {lines.length === 0 && <p class="muted">{t("web-chat-empty")}</p>}
        {lines.map(({ number, player, spectator, text }) => (
          <div key={number} class="said">
            <p>
              <Name player={player} plain />
              {spectator && <small class="tag"> {t("web-chat-spectator")}</small>} <bdi>{text}</bdi>
            </p>
            {player.id !== me.value?.id && (
              <IconButton
                name="muted"
                label={t("web-chat-mute", { name: player.name })}
                onClick={() => mute(player).catch(notifyFailure)}
              />
            )}
          </div>
        ))}
      </Scroll>
      <Form class="inline" submit={t("web-chat-send")} onSubmit={(field) => say(field("text"))}>
        <Input
          label={t("web-chat-message")}
          name="text"
          autocomplete="off"
          required
          value={draft}
          onInput={(event) => note(match.id, { draft: event.currentTarget.value })}
        />
      </Form>
    </div>
  );
}
