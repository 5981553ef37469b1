/** A match that has yet to start: its invitation, its seats and the host's choices. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ask } from "../api/connection.ts";
import { sentence } from "../api/refusal.ts";
import type { Entry, Match } from "../api/types.ts";
import { absolute } from "../app/base.ts";
import { go } from "../app/router.ts";
import { uiOf } from "../games/index.ts";
import { Rename } from "../pages/Rename.tsx";
import { described } from "../state/catalogue.ts";
import { me } from "../state/session.ts";
import { settings } from "../state/settings.ts";
import { Action } from "../ui/Action.tsx";
import { BotLevels } from "../ui/Choices.tsx";
import { copy } from "../ui/copy.ts";
import { Input } from "../ui/Form.tsx";
import { lazy } from "../ui/lazy.tsx";
import { SeatedName, seatName } from "../ui/Name.tsx";
import { Page, Panel } from "../ui/Page.tsx";
import { SeatMark } from "../ui/SeatMark.tsx";
import { rich, t } from "../words/index.ts";
import { Chat } from "./Chat.tsx";
import type { AtTable } from "./Controls.tsx";
import { wordsOf } from "./log.ts";
import { departure, ownSeat } from "./own-seat.ts";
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

function waitingFor(match: Match): string {
  const empty = match.seats - match.players.length;
  if (empty > 0) return t("web-lobby-waiting", { players: empty });
  const awaited = match.players.filter((seated) => seated.awaited);
  const names = awaited.map(({ seat }) =>
    seat === match.seat ? t("web-lobby-you") : seatName(match, seat),
  );
  if (names.length === 0) return t("web-lobby-setting");
  return t("web-lobby-awaited", { names });
}

interface ChairsProps {
  match: Match;
  /** How the player lost the seat that they had. */
  left: Extract<Entry, { type: "left" }> | undefined;
}

function Chairs({ match, left }: ChairsProps): JSX.Element {
  const full = match.players.length === match.seats;
  const hosting = match.host !== null && match.host === me.value?.id;
  const at = { match: match.code };
  const enough = match.players.length >= (described(match.game)?.min_seats ?? match.seats);
  return (
    <Panel title={waitingFor(match)}>
      {left && (
        <p class="callout" role="status">
          {left.removed ? t("web-lobby-removed") : sentence(wordsOf(left) || t("web-lobby-left"))}
        </p>
      )}
      <ol class="chairs" aria-label={t("web-lobby-seats")}>
        {Array.from({ length: match.seats }, (_, seat) => {
          const seated = match.players.find((taken) => taken.seat === seat);
          return (
            <li key={seat}>
              <SeatMark seat={seat} />
              {seated ? (
                <SeatedName match={match} seated={seated} />
              ) : (
                <i class="muted">{t("web-lobby-empty")}</i>
              )}
              {seated?.player && seated.player.id === match.host && (
                <small class="tag">{t("web-lobby-host")}</small>
              )}
              {seated?.awaited && <small class="tag">{t("web-seat-away")}</small>}
              {seated && hosting && seat !== match.seat && (
                <Action run={() => ask({ type: "remove", ...at, seat })}>
                  {t("web-lobby-remove")}
                </Action>
              )}
            </li>
          );
        })}
      </ol>
      {match.wait_for_all && <small class="muted">{t("web-lobby-no-clock-yet")}</small>}
      {hosting && !full && !match.rated && (
        <div class="row end">
          <BotLevels />
          <Action run={() => ask({ type: "add_bot", ...at, level: settings.value.botLevel })}>
            {t("web-lobby-add-bot")}
          </Action>
        </div>
      )}
      <div class="row">
        {hosting && enough && !full && (
          <Action primary run={() => ask({ type: "start", ...at })}>
            {t("web-lobby-start", { players: match.players.length })}
          </Action>
        )}
        {match.seat === null && !full && !left?.removed && (
          <a class="button primary" href={`join/${match.code}`}>
            {t("web-lobby-take-seat")}
          </a>
        )}
        {match.seat !== null && (
          <Action run={() => ask({ type: "leave", ...at }).then(() => go("./"))}>
            {t("web-lobby-leave")}
          </Action>
        )}
        {left && <a href="./">{t("web-back-to-games")}</a>}
        <a href={`learn/${match.game}`}>{t("web-lobby-rules")}</a>
      </div>
    </Panel>
  );
}

export function Lobby({ live, match }: AtTable): JSX.Element {
  const terms = [
    t("web-lobby-size", { seats: match.seats }),
    ...termsOf(match, described(match.game)),
  ];
  const left = departure(live.entries.value);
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
      <div class="columns">
        {!left?.removed && match.players.length < match.seats && <Invitation code={match.code} />}
        <Chairs match={match} left={left} />
        {!left?.removed && (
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
