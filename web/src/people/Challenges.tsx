/** The tables at which a seat is kept for the player, and the two answers. */

import type { JSX } from "preact";
import { ask } from "../api/connection.ts";
import type { Match, Player } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { go } from "../app/router.ts";
import { uiOf } from "../games/index.ts";
import { hostOf } from "../match/seating.ts";
import { takeSeat } from "../match/start.ts";
import { termsOf } from "../match/story.ts";
import { useOnNotices } from "../notifications/channel.ts";
import { me } from "../state/session.ts";
import { Action } from "../ui/Action.tsx";
import { GameMark } from "../ui/GameMark.tsx";
import { Name, playerName } from "../ui/Name.tsx";
import { rich, t } from "../words/index.ts";

export function useChallenges(): Match[] {
  const { data, reload } = useFetched("/api/v1/me/invitations", me.value && {});
  useOnNotices(reload);
  return (me.value && data?.matches) || [];
}

interface AnswersProps {
  match: Match;
  accepted?(): void;
  declined?(): void;
}

export function ChallengeAnswers({ match, accepted, declined }: AnswersProps): JSX.Element {
  return (
    <div class="row answers">
      <Action primary sudden run={() => takeSeat(match.code).then(accepted)}>
        {t("web-offer-accept")}
      </Action>
      <Action sudden run={() => ask({ type: "decline_challenge", match: match.id }).then(declined)}>
        {t("web-offer-decline")}
      </Action>
    </div>
  );
}

function Row({ match }: { match: Match }): JSX.Element {
  const host = hostOf(match);
  const others = [...match.players.map(({ player }) => player), ...(match.invited ?? [])].filter(
    (player): player is Player => !!player && player.id !== host?.id && player.id !== me.value?.id,
  );
  const terms = [
    others.length > 0 && t("web-challenge-with", { names: others.map(playerName) }),
    match.seats > 2 && t("web-table-size", { seats: match.seats }),
    !match.clock && t("web-clock-none"),
    ...termsOf(match),
  ];
  return (
    <li>
      <GameMark game={match.game} />
      <span class="about">
        <b>{host && rich("web-challenge-from", { name: <Name player={host} /> })}</b>
        <small class="muted">
          <a href={`match/${match.code}`}>{uiOf(match.game).name}</a>
          {terms.map((term) => term && ` · ${term}`)}
        </small>
      </span>
      <ChallengeAnswers match={match} accepted={() => go(`match/${match.code}`)} />
    </li>
  );
}

export function Challenges({ matches }: { matches: Match[] }): JSX.Element | null {
  if (matches.length === 0) return null;
  return (
    <ul class="roster" aria-label={t("web-challenges")}>
      {matches.map((match) => (
        <Row key={match.id} match={match} />
      ))}
    </ul>
  );
}
