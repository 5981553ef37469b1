/** The head of a player's first page: what waits for them, and then what else is theirs. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Match, TournamentInfo } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { MatchList } from "../match/MatchList.tsx";
import { isPressing, timeLeft, timeLeftInWords, waits } from "../match/waiting.ts";
import { useOnNotices } from "../notifications/channel.ts";
import { Challenges, useChallenges } from "../people/Challenges.tsx";
import { FriendList } from "../people/FriendList.tsx";
import { me } from "../state/session.ts";
import { lazy } from "../ui/lazy.tsx";
import { Loaded, Panel, useTitle } from "../ui/Page.tsx";
import { t } from "../words/index.ts";

const TournamentRows = lazy(() => import("../tournaments/TournamentRows.tsx"));

export const REFRESH_MS = 10_000;
/** The rows of a list that is not to push the games away. */
const FEW = 3;

interface OwnProps {
  matches: Match[];
  tournaments: TournamentInfo[];
}

function OwnMatches({ matches, tournaments }: OwnProps): JSX.Element | null {
  function note(match: Match): ComponentChildren[] {
    const event = tournaments.find(({ id }) => id === match.tournament);
    const left = timeLeftInWords(match);
    return [event && <bdi key="event">{event.name}</bdi>, left && <b key="left">{left}</b>];
  }
  return matches.length > 0 ? (
    <MatchList matches={matches} empty="" note={note} rivalsOnly />
  ) : null;
}

function WaitingForYou({ matches, tournaments }: OwnProps): JSX.Element | null {
  const challenges = useChallenges();
  if (matches.length + challenges.length === 0) return null;
  const soonest = matches.toSorted((a, b) => timeLeft(a) - timeLeft(b));
  return (
    <section class="panel tight waits">
      <h2>{t("web-home-waiting")}</h2>
      <div>
        <OwnMatches matches={soonest.filter(isPressing)} tournaments={tournaments} />
        <Challenges matches={challenges} />
        <OwnMatches matches={soonest.filter((it) => !isPressing(it))} tournaments={tournaments} />
      </div>
    </section>
  );
}

function OtherMatches({ matches, tournaments }: OwnProps): JSX.Element {
  const [all, setAll] = useState(false);
  return (
    <>
      <OwnMatches matches={all ? matches : matches.slice(0, FEW)} tournaments={tournaments} />
      {!all && matches.length > FEW && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {t("web-home-show-all", { count: matches.length })}
        </button>
      )}
    </>
  );
}

function FriendsOnline(): JSX.Element | null {
  const { data } = useFetched("/api/v1/me/follows", {}, REFRESH_MS);
  const around = data?.friends.filter(({ online, playing }) => online || playing) ?? [];
  if (around.length === 0) return null;
  return (
    <Panel title={t("web-home-friends")}>
      <FriendList friends={around.slice(0, FEW)} />
      {around.length > FEW && <a href="friends">{t("web-home-all-friends")}</a>}
    </Panel>
  );
}

function OwnClubs(): JSX.Element | null {
  const clubs = useFetched("/api/v1/me/clubs", {}).data?.clubs ?? [];
  if (clubs.length === 0) return null;
  return (
    <Panel title={t("web-home-clubs")}>
      <div class="row links">
        {clubs.map(({ id, name }) => (
          <a key={id} href={`c/${id}`}>
            <bdi>{name}</bdi>
          </a>
        ))}
      </div>
    </Panel>
  );
}

export function Yours(): JSX.Element | null {
  const mine = useFetched("/api/v1/me/matches", me.value && {}, REFRESH_MS);
  useOnNotices(mine.reload);
  const entered = useFetched(
    "/api/v1/tournaments",
    me.value && { query: { mine: true } },
    REFRESH_MS,
  );
  const tournaments = entered.data?.tournaments.filter(({ status }) => status !== "finished") ?? [];
  const matches = (me.value && mine.data?.matches) || [];
  const waiting = matches.filter(waits);
  const others = matches.filter((match) => !waits(match));
  useTitle(waiting.some(({ legal }) => legal.length > 0) ? `● ${t("web-home-your-turn")}` : "");
  if (!me.value) return null;
  return (
    <>
      <WaitingForYou matches={waiting} tournaments={tournaments} />
      <div class="columns yours">
        {(mine.error || others.length > 0) && (
          <Panel title={t("web-home-mine")}>
            <Loaded from={mine}>
              {() => <OtherMatches matches={others} tournaments={tournaments} />}
            </Loaded>
          </Panel>
        )}
        {tournaments.length > 0 && (
          <Panel title={t("web-home-tournaments")}>
            <TournamentRows of={tournaments} />
          </Panel>
        )}
        <div class="stack">
          <FriendsOnline />
          <OwnClubs />
        </div>
      </div>
    </>
  );
}
