/** The host's choice of who may chat. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http.ts";
import type { Match, Schemas } from "../api/types.ts";
import { notifyFailure } from "../state/notice.ts";
import { t } from "../words/index.ts";

export function ChatSwitch({ match }: { match: Match }): JSX.Element {
  const [asked, setAsked] = useState<Schemas["Talk"] | null>(null);
  async function change(chat: Schemas["Talk"]): Promise<void> {
    setAsked(chat);
    const path = { match: match.code };
    await http("PUT", "/api/v1/matches/{match}/chat", { path, body: { chat } }).catch(
      notifyFailure,
    );
    setAsked(null);
  }
  return (
    <select
      class="chat-switch"
      aria-label={t("web-chat-switch")}
      value={asked ?? match.chat}
      onChange={(event) => change(event.currentTarget.value as Schemas["Talk"])}
    >
      <option value="anyone">{t("web-chat-for-anyone")}</option>
      <option value="seats">{t("web-chat-for-seats")}</option>
      <option value="off">{t("web-chat-for-nobody")}</option>
    </select>
  );
}
