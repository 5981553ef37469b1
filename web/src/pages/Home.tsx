/** The first page: what waits for the player, the games, each one click from play, and what is going on. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ask, reconnecting, subscribe } from "../api/connection.ts";
import type { GameId, Ladder, Match } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import {
  gameIds,
  hasQuickMatch,
  hasRivals,
  isOwn,
  isPatience,
  PUZZLE_GAMES,
  uiOf,
} from "../games/index.ts";
import { useLadder, useStep } from "../ladder/ladder.ts";
import { StepField } from "../ladder/StepField.tsx";
import { MatchList } from "../match/MatchList.tsx";
import { openSeats } from "../match/seating.ts";
import { playAtOnce } from "../match/start.ts";
import { useOnNotices } from "../notifications/channel.ts";
import { Challenges, useChallenges } from "../people/Challenges.tsx";
import { FriendList } from "../people/FriendList.tsx";
import { described, usualSeats } from "../state/catalogue.ts";
import { me } from "../state/session.ts";
import { Action } from "../ui/Action.tsx";
import { GamePoster, lookOf } from "../ui/GameMark.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Loaded, Panel, Problem, useTitle, Waiting } from "../ui/Page.tsx";
import { useNear } from "../ui/use-near.ts";
import { t } from "../words/index.ts";
import { JoinForm } from "./Join.tsx";

const TournamentRows = lazy(() => import("../tournaments/TournamentRows.tsx"));

const REFRESH_MS = 10_000;
/** The rows of a list that is not to push the rest of the page away. */
const FEW = 3;
const MOST_LIVE = 6;

function GameTile({ game, ladder }: { game: GameId; ladder?: Ladder }): JSX.Element {
  const { name, tagline, blurb } = uiOf(game);
  const rival = useStep(ladder, game);
  const alone = !hasRivals(game);
  const description = described(game);
  const play = alone
    ? t(isPatience(game) ? "web-home-deal" : "web-home-play-alone")
    : description && usualSeats(description) > 2
      ? t("web-home-play-bots")
      : t("web-home-play-bot");
  return (
    <section class={`game-tile ${lookOf(game)}`} aria-label={name}>
      <GamePoster game={game} />
      <div class="stack tight">
        <h2>
          {name} <small>{tagline}</small>
        </h2>
        <p class="muted">{blurb}</p>
        {!alone && <StepField {...rival} />}
        <div class="row">
          <Action primary run={() => playAtOnce(game, rival.step)}>
            {play}
          </Action>
          <a class="button" href={`new/${game}`}>
            {alone ? t("web-home-options") : t("web-home-invite")}
          </a>
        </div>
        <div class="row links">
          <a href={`learn/${game}`}>{t("web-home-learn")}</a>
          {isPatience(game) && <a href="daily">{t("web-home-daily")}</a>}
          {hasQuickMatch(game) && <a href={`quick/${game}`}>{t("web-home-quick")}</a>}
          {PUZZLE_GAMES.some((id) => id === game) && (
            <a href={`puzzles/${game}`}>{t("web-app-puzzles")}</a>
          )}
        </div>
      </div>
    </section>
  );
}

function Lobbies(): JSX.Element {
  const [lobbies, setLobbies] = useState<Match[] | null>(null);
  useEffect(() => {
    const unsubscribe = subscribe({
      resume: async () => void (await ask({ type: "watch_lobbies", games: "all" })),
      hear: (message) => message.type === "lobbies" && setLobbies(message.matches),
    });
    return () => unsubscribe({ type: "unwatch_lobbies" });
  }, []);
  if (reconnecting.value) return <Problem>{t("web-app-unreachable")}</Problem>;
  if (!lobbies) return <Waiting />;
  const open = lobbies.filter((lobby) => openSeats(lobby) > 0);
  return <MatchList matches={open} empty={t("web-home-no-lobbies")} />;
}

/** Whole matches are heavy, and these stand far down the page. */
function BeingPlayed(): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const near = useNear(box);
  const live = useFetched("/api/v1/live", near ? {} : null, REFRESH_MS);
  return (
    <div ref={box}>
      {near && (
        <Loaded from={live}>
          {({ matches }) => (
            <MatchList matches={matches.slice(0, MOST_LIVE)} empty={t("web-home-none-playing")} />
          )}
        </Loaded>
      )}
    </div>
  );
}

function isDue(match: Match): boolean {
  return match.seats > 1 && match.legal.length > 0;
}

/** The server lists first those where it is the player's turn, and none of those is held back. */
function Mine({ matches }: { matches: Match[] }): JSX.Element {
  const [all, setAll] = useState(false);
  const shown = all ? matches.length : Math.max(FEW, matches.findLastIndex(isDue) + 1);
  return (
    <>
      <MatchList matches={matches.slice(0, shown)} empty="" />
      {shown < matches.length && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {t("web-home-show-all", { count: matches.length })}
        </button>
      )}
    </>
  );
}

function OwnTournaments(): JSX.Element | null {
  const mine = useFetched("/api/v1/tournaments", me.value && { query: { mine: true } }, REFRESH_MS);
  const unfinished = mine.data?.tournaments.filter(({ status }) => status !== "finished") ?? [];
  if (unfinished.length === 0) return null;
  return (
    <Panel title={t("web-home-tournaments")}>
      <TournamentRows of={unfinished} />
    </Panel>
  );
}

function FriendsOnline(): JSX.Element | null {
  const { data } = useFetched("/api/v1/me/follows", me.value && {}, REFRESH_MS);
  const around = data?.friends.filter(({ online, playing }) => online || playing) ?? [];
  if (!me.value || around.length === 0) return null;
  return (
    <Panel title={t("web-home-friends")}>
      <FriendList friends={around.slice(0, FEW)} />
      <a href="friends">{t("web-home-all-friends")}</a>
    </Panel>
  );
}

export function Home(): JSX.Element {
  const games = gameIds();
  const ladder = useLadder();
  const mine = useFetched("/api/v1/me/matches", me.value && {}, REFRESH_MS);
  useOnNotices(mine.reload);
  const challenges = useChallenges();
  const due = mine.data?.matches.some(isDue);
  useTitle(due ? `● ${t("web-home-your-turn")}` : "");
  return (
    <div class="page home">
      <Challenges matches={challenges} />
      <div class="columns yours">
        {(mine.error || !!mine.data?.matches.length) && (
          <Panel title={t("web-home-mine")}>
            <Loaded from={mine}>{({ matches }) => <Mine matches={matches} />}</Loaded>
          </Panel>
        )}
        <OwnTournaments />
        <FriendsOnline />
      </div>
      <header>
        <div>
          <h1>{t("web-home-title", { games: games.every(isOwn) ? games.length : 0 })}</h1>
          <p class="lead">{t("web-home-lead")}</p>
        </div>
        <a class="button" href="puzzles">
          {t("web-home-puzzle")}
        </a>
      </header>
      <div class="game-tiles">
        {games.map((game) => (
          <GameTile key={game} game={game} ladder={ladder} />
        ))}
      </div>
      <div class="columns">
        <Panel title={t("web-home-lobbies")}>
          <Lobbies />
          <JoinForm />
        </Panel>
        <Panel title={t("web-home-playing")}>
          <BeingPlayed />
        </Panel>
      </div>
    </div>
  );
}
