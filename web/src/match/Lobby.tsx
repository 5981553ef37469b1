/** A match that has yet to start: its invitation, its seats and the host's choices. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Match } from "../api/types.ts";
import { absolute } from "../app/base.ts";
import { go } from "../app/router.ts";
import { uiOf } from "../games/index.ts";
import { Rename } from "../pages/Rename.tsx";
import { ChallengeAnswers } from "../people/Challenges.tsx";
import { described } from "../state/catalogue.ts";
import { me } from "../state/session.ts";
import { Action } from "../ui/Action.tsx";
import { copy } from "../ui/copy.ts";
import { Input } from "../ui/Form.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Name } from "../ui/Name.tsx";
import { Page, Panel } from "../ui/Page.tsx";
import { rich, t } from "../words/index.ts";
import { Chairs } from "./Chairs.tsx";
import { Chat } from "./Chat.tsx";
import type { AtTable } from "./Controls.tsx";
import { departure, ownSeat } from "./own-seat.ts";
import { hostOf, isInvited, openSeats } from "./seating.ts";
import { chime } from "./sound.ts";
import { termsOf } from "./story.ts";

const Qr = lazy(() => import("../ui/Qr.tsx"));

const IS_LOOPBACK = /^(localhost|127\.|\[::1\])/.test(location.hostname);

function Invitation({ code }: { code: string }): JSX.Element {
  const link = absolute(`join/${code}`);
  return (
    <Panel title={t("web-lobby-invite")}>
      <div class="invitation">
        <Qr text={link} />
        <div class="stack">
          <p>{rich("web-lobby-code", { code: <b class="code">{code}</b> })}</p>
          <Input
            label={t("web-lobby-link")}
            value={link}
            readOnly
            onFocus={(event) => event.currentTarget.select()}
          />
          <Action primary run={() => copy(link)}>
            {t("web-lobby-copy")}
          </Action>
        </div>
      </div>
      {IS_LOOPBACK && (
        <small class="muted">
          {rich("web-lobby-loopback", {
            flag: <code>--listen 0.0.0.0:{location.port || 8080}</code>,
          })}
        </small>
      )}
    </Panel>
  );
}

function Challenge({ match }: { match: Match }): JSX.Element {
  const host = hostOf(match);
  return (
    <div class="callout row">
      <p>{host && rich("web-lobby-challenged", { name: <Name player={host} /> })}</p>
      <ChallengeAnswers match={match} declined={() => go("./")} />
    </div>
  );
}

export default function Lobby({ live, match }: AtTable): JSX.Element {
  const terms = [
    t("web-table-size", { seats: match.seats }),
    ...termsOf(match, described(match.game)),
  ];
  const invited = isInvited(match);
  const removed = !invited && departure(live.entries.value)?.removed;
  // While this page is in view the player is awaited only for an instant.
  const calling = !!ownSeat(match)?.awaited && document.hidden;
  useEffect(() => {
    if (calling) chime("turn");
  }, [calling]);
  const { name } = uiOf(match.game);
  return (
    <Page
      title={name}
      tab={calling ? `● ${t("web-call-to-start", { game: name })}` : name}
      lead={terms.join(" · ")}
    >
      {invited && <Challenge match={match} />}
      <div class="columns">
        {!removed && !invited && openSeats(match) > 0 && <Invitation code={match.code} />}
        <Chairs match={match} entries={live.entries.value} />
        {!removed && (
          <div class="stack">
            <Panel title={t("web-chat")}>
              <Chat live={live} match={match} />
            </Panel>
            {me.value?.kind === "guest" && (
              <Panel title={t("web-lobby-guest")}>
                <Rename player={me.value} />
              </Panel>
            )}
          </div>
        )}
      </div>
    </Page>
  );
}
