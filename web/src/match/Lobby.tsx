/** A match that has yet to start: its invitation, its seats and the host's choices. */

import type { JSX } from "preact";
import { ask } from "../api/connection.ts";
import { http } from "../api/http.ts";
import type { Match, Player } from "../api/types.ts";
import { absolute } from "../app/base.ts";
import { go } from "../app/router.ts";
import { uiOf } from "../games/index.ts";
import { described } from "../state/catalogue.ts";
import { notify } from "../state/notice.ts";
import { me, setPlayer } from "../state/session.ts";
import { settings } from "../state/settings.ts";
import { Action } from "../ui/Action.tsx";
import { BotLevels } from "../ui/Choices.tsx";
import { copy } from "../ui/copy.ts";
import { Form, Input } from "../ui/Form.tsx";
import { lazy } from "../ui/lazy.tsx";
import { SeatedName } from "../ui/Name.tsx";
import { Page, Panel } from "../ui/Page.tsx";
import { SeatMark } from "../ui/SeatMark.tsx";
import { count } from "../ui/words.ts";
import { Chat } from "./Chat.tsx";
import type { AtTable } from "./Controls.tsx";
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

function Chairs({ match }: { match: Match }): JSX.Element {
  const hosting = match.host !== null && match.host === me.value?.id;
  const at = { match: match.code };
  const enough = match.players.length >= (described(match.game)?.min_seats ?? match.seats);
  return (
    <Panel title={`Waiting for ${count(match.seats - match.players.length, "player")}`}>
      <ol class="chairs" aria-label="Seats">
        {Array.from({ length: match.seats }, (_, seat) => {
          const seated = match.players.find((taken) => taken.seat === seat);
          return (
            <li key={seat}>
              <SeatMark seat={seat} />
              {seated ? <SeatedName match={match} seated={seated} /> : <i class="muted">Empty</i>}
              {seated?.player && seated.player.id === match.host && <small class="tag">host</small>}
              {seated && hosting && seat !== match.seat && (
                <Action run={() => ask({ type: "remove", ...at, seat })}>Remove</Action>
              )}
            </li>
          );
        })}
      </ol>
      {hosting && !match.rated && (
        <div class="row end">
          <BotLevels />
          <Action run={() => ask({ type: "add_bot", ...at, level: settings.value.botLevel })}>
            Add a bot
          </Action>
        </div>
      )}
      <div class="row">
        {hosting && enough && (
          <Action primary run={() => ask({ type: "start", ...at })}>
            Start with {match.players.length}
          </Action>
        )}
        {match.seat === null ? (
          <a class="button primary" href={`join/${match.code}`}>
            Take a seat
          </a>
        ) : (
          <Action run={() => ask({ type: "leave", ...at }).then(() => go("./"))}>Leave</Action>
        )}
        <a href={`learn/${match.game}`}>Read the rules</a>
      </div>
    </Panel>
  );
}

export function Rename({ player }: { player: Player }): JSX.Element {
  async function rename(name: string): Promise<void> {
    setPlayer(await http<Player>("PUT", "me/name", { name }));
    notify("Your name is changed.");
  }
  return (
    <Form class="inline" submit="Rename" onSubmit={(field) => rename(field("name"))}>
      <Input
        label="Your name"
        name="name"
        defaultValue={player.name}
        autocomplete="nickname"
        required
      />
    </Form>
  );
}

export function Lobby({ live, match }: AtTable): JSX.Element {
  const terms = [count(match.seats, "seat"), ...termsOf(match, described(match.game))];
  return (
    <Page title={uiOf(match.game).name} lead={terms.join(" · ")}>
      <div class="columns">
        <Invitation code={match.code} />
        <Chairs match={match} />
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
      </div>
    </Page>
  );
}
