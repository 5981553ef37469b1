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
import { count } from "../ui/words.ts";
import { Chat } from "./Chat.tsx";
import type { AtTable } from "./Controls.tsx";
import { departure, ownSeat } from "./own-seat.ts";
import { chime } from "./sound.ts";
import { termsOf } from "./story.ts";

const Qr = lazy(() => import("../ui/Qr.tsx"));

const IS_LOOPBACK = /^(localhost|127\.|\[::1\])/.test(location.hostname);

function Invitation({ code }: { code: string }): JSX.Element {
  const link = absolute(`join/${code}`);
  return (
    <Panel title="Invite a friend">
      <div class="invitation">
        <Qr text={link} />
        <div class="stack">
          <p>
            Code <b class="code">{code}</b>
          </p>
          <Input
            label="Invite link"
            value={link}
            readOnly
            onFocus={(event) => event.currentTarget.select()}
          />
          <Action primary run={() => copy(link)}>
            Copy the link
          </Action>
        </div>
      </div>
      {IS_LOOPBACK && (
        <small class="muted">
          This address works only on this computer. For a friend's phone, start the server with{" "}
          <code>--listen 0.0.0.0:{location.port || 8080}</code> and open it by this computer's
          network address.
        </small>
      )}
    </Panel>
  );
}

function waitingFor(match: Match): string {
  const empty = match.seats - match.players.length;
  if (empty > 0) return `Waiting for ${count(empty, "player")}`;
  const awaited = match.players.filter((seated) => seated.awaited);
  const names = awaited.map(({ seat }) => (seat === match.seat ? "you" : seatName(match, seat)));
  if (names.length === 0) return "Setting the table…";
  return `Waiting for ${new Intl.ListFormat("en-GB").format(names)} to come back`;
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
          {left.removed
            ? "The host has removed you from this table."
            : sentence(left.text ?? "you left")}
        </p>
      )}
      <ol class="chairs" aria-label="Seats">
        {Array.from({ length: match.seats }, (_, seat) => {
          const seated = match.players.find((taken) => taken.seat === seat);
          return (
            <li key={seat}>
              <SeatMark seat={seat} />
              {seated ? <SeatedName match={match} seated={seated} /> : <i class="muted">Empty</i>}
              {seated?.player && seated.player.id === match.host && <small class="tag">host</small>}
              {seated?.awaited && <small class="tag">away</small>}
              {seated && hosting && seat !== match.seat && (
                <Action run={() => ask({ type: "remove", ...at, seat })}>Remove</Action>
              )}
            </li>
          );
        })}
      </ol>
      {match.wait_for_all && (
        <small class="muted">No clock starts until everyone has this page open.</small>
      )}
      {hosting && !full && !match.rated && (
        <div class="row end">
          <BotLevels />
          <Action run={() => ask({ type: "add_bot", ...at, level: settings.value.botLevel })}>
            Add a bot
          </Action>
        </div>
      )}
      <div class="row">
        {hosting && enough && !full && (
          <Action primary run={() => ask({ type: "start", ...at })}>
            Start with {match.players.length}
          </Action>
        )}
        {match.seat === null && !full && !left?.removed && (
          <a class="button primary" href={`join/${match.code}`}>
            Take a seat
          </a>
        )}
        {match.seat !== null && (
          <Action run={() => ask({ type: "leave", ...at }).then(() => go("./"))}>Leave</Action>
        )}
        {left && <a href="./">Back to the games</a>}
        <a href={`learn/${match.game}`}>Read the rules</a>
      </div>
    </Panel>
  );
}

export function Lobby({ live, match }: AtTable): JSX.Element {
  const terms = [count(match.seats, "seat"), ...termsOf(match, described(match.game))];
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
      tab={calling ? `● ${name} waits for you to start` : name}
      lead={terms.join(" · ")}
    >
      <div class="columns">
        {!left?.removed && match.players.length < match.seats && <Invitation code={match.code} />}
        <Chairs match={match} left={left} />
        {!left?.removed && (
          <div class="stack">
            <Panel title="Chat">
              <Chat live={live} match={match} />
            </Panel>
            {me.value?.kind === "guest" && (
              <Panel title="Playing as a guest">
                <Rename player={me.value} />
              </Panel>
            )}
          </div>
        )}
      </div>
    </Page>
  );
}
