/** Marking an account as a program's, which cannot be undone. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http, persistently } from "../api/http.ts";
import type { Player } from "../api/types.ts";
import { setPlayer } from "../state/session.ts";
import { Action } from "../ui/Action.tsx";
import { Outcome } from "../ui/Outcome.tsx";
import { Panel } from "../ui/Page.tsx";
import { Question } from "../ui/Question.tsx";
import { rich, t } from "../words/index.ts";

export function BotAccount({ player }: { player: Player }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const mark = (): Promise<void> =>
    persistently(() => http("PUT", "/api/v1/me/bot")).then(setPlayer);
  if (player.bot) {
    const Marked = asking ? Outcome : "p";
    return (
      <Panel title={t("web-bot-account-title")}>
        <Marked>{t("web-bot-account-marked")}</Marked>
      </Panel>
    );
  }
  return (
    <Panel title={t("web-bot-account-title")}>
      <p class="muted">{t("web-bot-account-why")}</p>
      <p>
        <button type="button" class="button" onClick={() => setAsking(true)}>
          {t("web-bot-account-mark")}
        </button>
      </p>
      {asking && (
        <Question text={rich("web-bot-account-question", { name: <bdi>{player.name}</bdi> })}>
          <button type="button" class="button primary" onClick={() => setAsking(false)}>
            {t("web-bot-account-keep")}
          </button>
          <Action sudden run={mark}>
            {t("web-bot-account-confirm")}
          </Action>
        </Question>
      )}
    </Panel>
  );
}
