/** A match that has yet to start: its invitation, its seats and the host's choices. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Match } from "../api/types.ts";
import { go } from "../app/router.ts";
import { uiOf } from "../games/index.ts";
import { Rename } from "../pages/Rename.tsx";
import { ChallengeAnswers } from "../people/Challenges.tsx";
import { presetMeaning, presetOf } from "../state/catalogue.ts";
import { me } from "../state/session.ts";
import { Invitation } from "../ui/Invitation.tsx";
import { Name } from "../ui/Name.tsx";
import { Page, Panel } from "../ui/Page.tsx";
import { rich, t } from "../words/index.ts";
import { Belonging } from "./Belonging.tsx";
import { Chairs } from "./Chairs.tsx";
import { Chat } from "./Chat.tsx";
import type { AtTable } from "./Controls.tsx";
import { departure, ownSeat } from "./own-seat.ts";
import { hostOf, isHosting, isInvited, openSeats } from "./seating.ts";
import { chime } from "./sound.ts";
import { termsOf } from "./story.ts";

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
  const terms = [t("web-table-size", { seats: match.seats }), ...termsOf(match)];
  const preset = presetOf(match);
  const invited = isInvited(match);
  const removed = !invited && departure(live.entries.value)?.removed;
  // While this page is in view the player is awaited only for an instant.
  const calling = !!ownSeat(match)?.awaited && document.hidden;
  useEffect(() => {
    if (calling) chime("turn");
  }, [calling]);
  const { name } = uiOf(match.game);
  // An onlooker is shown the seats first.
  const belongs = !!ownSeat(match) || isHosting(match);
  const invitation = !removed && !invited && openSeats(match) > 0 && (
    <Panel title={t("web-lobby-invite")}>
      <Invitation page="join" code={match.code} primary={belongs} />
    </Panel>
  );
  return (
    <Page
      title={name}
      tab={calling ? `● ${t("web-call-to-start", { game: name })}` : name}
      lead={
        <>
          {terms.join(" · ")}
          <Belonging match={match} />
          {preset && <small class="meaning">{presetMeaning(preset)}</small>}
        </>
      }
    >
      {invited && <Challenge match={match} />}
      <div class="columns">
        {belongs && invitation}
        <Chairs match={match} entries={live.entries.value} />
        {!belongs && invitation}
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
