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
    notify(`${player.name} is muted. You can undo that on your account page.`);
  }

  return (
    <div class="chat">
      <Scroll label="Chat" follow={lines.at(-1)?.number} announces>
        {lines.length === 0 && <p class="muted">Nothing has been said yet.</p>}
        {lines.map(({ number, player, spectator, text }) => (
          <div key={number} class="said">
            <p>
              <Name player={player} plain />
              {spectator && <small class="tag"> watching</small>} <bdi>{text}</bdi>
            </p>
            {player.id !== me.value?.id && (
              <IconButton
                name="muted"
                label={`Mute ${player.name}`}
                onClick={() => mute(player).catch(notifyFailure)}
              />
            )}
          </div>
        ))}
      </Scroll>
      <Form class="inline" submit="Send" onSubmit={(field) => say(field("text"))}>
        <Input
          label="Message"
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
