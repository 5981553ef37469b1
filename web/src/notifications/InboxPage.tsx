/** The inbox. What it has shown counts as read, and stays marked as new until the page is left. */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { http } from "../api/http.ts";
import { Challenges, useChallenges } from "../people/Challenges.tsx";
import { me } from "../state/session.ts";
import { GameMark } from "../ui/GameMark.tsx";
import { Loaded, Page, Panel } from "../ui/Page.tsx";
import { moment } from "../ui/words.ts";
import { t, tell } from "../words/index.ts";
import { inbox, type Notification, unread } from "./inbox.ts";
import { PushSwitch } from "./PushSwitch.tsx";

function Row({ notification, isNew }: { notification: Notification; isNew: boolean }): JSX.Element {
  const { match, game, sentence, text, at } = notification;
  return (
    <li>
      <a href={match ? `match/${match}` : "account"}>
        {game && <GameMark game={game} />}
        <span class="about">
          <span class={isNew ? "names" : undefined}>{tell(sentence, text)}</span>
          <small class="muted">{moment(at)}</small>
        </span>
        {isNew && <span class="state urgent">{t("web-inbox-new")}</span>}
      </a>
    </li>
  );
}

/** Marks what is on show as read, and gives all that was unread when it was first shown. */
function useReading(): Set<number> {
  const shown = useRef(new Set<number>()).current;
  const waiting = unread.value;
  for (const { seq } of waiting) shown.add(seq);
  // A tab that comes back into view reads the inbox afresh, and so gets here again.
  useEffect(() => {
    const through = waiting[0]?.seq;
    if (through && !document.hidden)
      http("POST", "/api/v1/me/notifications/read", { body: { through } }).catch(() => {});
  }, [waiting]);
  return shown;
}

export default function InboxPage(): JSX.Element {
  const challenges = useChallenges();
  const wasUnread = useReading();
  const none = <p class="muted">{t("web-inbox-empty")}</p>;

  function list(all: Notification[]): JSX.Element {
    const rest = all.filter(({ match }) => !challenges.some(({ id }) => id === match));
    if (rest.length === 0) return none;
    return (
      <ul class="matches inbox">
        {rest.map((it) => (
          <Row key={it.seq} notification={it} isNew={wasUnread.has(it.seq)} />
        ))}
      </ul>
    );
  }

  return (
    <Page title={t("web-inbox-title")} narrow>
      {challenges.length > 0 && (
        <Panel title={t("web-challenges")}>
          <Challenges matches={challenges} />
        </Panel>
      )}
      <Panel title={t("web-inbox-latest")}>
        {me.value ? <Loaded from={inbox.value}>{list}</Loaded> : none}
      </Panel>
      {me.value && (
        <Panel title={t("web-inbox-away")}>
          <PushSwitch />
          <a href="account/notifications">{t("web-inbox-settings")}</a>
        </Panel>
      )}
    </Page>
  );
}
