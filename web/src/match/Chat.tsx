/** Talk at the table. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask } from "../api/connection.ts";
import type { ChatLine, Match } from "../api/types.ts";
import { ensurePlayer } from "../state/guest.ts";
import { me } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Form, Input } from "../ui/Form.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Name } from "../ui/Name.tsx";
import { t } from "../words/index.ts";
import { ChatSwitch } from "./ChatSwitch.tsx";
import type { AtTable } from "./Controls.tsx";
import { note, notesOn } from "./notes.ts";
import { Scroll } from "./Scroll.tsx";

const LineMenu = lazy(() => import("../moderation/LineMenu.tsx"));

/** Why the viewer may not speak, if the host has so decided. */
function hushed({ chat, seat, organiser }: Match): string | undefined {
  if (chat === "off") return t("web-chat-is-off");
  const belongs = seat !== null || (!!organiser && organiser.id === me.value?.id);
  return chat === "seats" && !belongs ? t("web-chat-is-for-seats") : undefined;
}

export function unreadLines({ live, match }: AtTable): number {
  const read = new Set(notesOn(match.id).read);
  return live.chat.value.filter(
    ({ number, player }) => !read.has(number) && player.id !== me.value?.id,
  ).length;
}

export function Chat({ live, match }: AtTable): JSX.Element {
  const lines = live.chat.value;
  const { draft, read } = notesOn(match.id);
  const [picked, pick] = useState<ChatLine | null>(null);
  const hush = hushed(match);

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

  return (
    <div class="chat">
      <Scroll label={t("web-chat")} follow={lines.at(-1)?.number} announces>
        {lines.length === 0 && !hush && <p class="muted">{t("web-chat-empty")}</p>}
        {lines.map((line) => (
          <div key={line.number} class="said">
            <p>
              <Name player={line.player} plain />
              {line.spectator && <small class="tag"> {t("web-chat-spectator")}</small>}{" "}
              <bdi>{line.text}</bdi>
            </p>
            {line.player.id !== me.value?.id && (
              <IconButton
                name="more"
                label={t("web-chat-line-menu", { name: line.player.name })}
                onClick={() => pick(line)}
              />
            )}
          </div>
        ))}
      </Scroll>
      {match.host === me.value?.id && <ChatSwitch match={match} />}
      {hush ? (
        <p class="hush muted" role="status">
          {hush}
        </p>
      ) : (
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
      )}
      {picked && (
        <Dialog title={<Name player={picked.player} plain />} onClose={() => pick(null)}>
          <LineMenu live={live} match={match} line={picked} onDone={() => pick(null)} />
        </Dialog>
      )}
    </div>
  );
}
