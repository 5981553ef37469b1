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
import { described, usualSeats } from "../state/catalogue.ts";
import { me } from "../state/session.ts";
import { Action } from "../ui/Action.tsx";
import { GamePoster, lookOf } from "../ui/GameMark.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Loaded, Panel, Problem, Waiting } from "../ui/Page.tsx";
import { useNear } from "../ui/use-near.ts";
import { t } from "../words/index.ts";
import { JoinForm } from "./Join.tsx";
import { REFRESH_MS, Yours } from "./Yours.tsx";

const MOST_LIVE = 6;

const undated = (): [] => [];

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
  return <MatchList matches={open} empty={t("web-home-no-lobbies")} note={undated} />;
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
            <MatchList
              matches={matches.slice(0, MOST_LIVE)}
              empty={t("web-home-none-playing")}
              note={undated}
            />
          )}
        </Loaded>
      )}
    </div>
  );
}

/** What is new each day. A streak is shown where it is kept. */
function Today(): JSX.Element {
  const { data } = useFetched("/api/v1/me/puzzles", me.value && {});
  const solver = me.value && data;
  return (
    <div class="row today">
      <a class="button" href="puzzles">
        {solver?.solved_today && <Icon name="check" />}
        {t("web-home-puzzle")}
        {!!solver?.streak && <small>{t("web-home-streak", { count: solver.streak })}</small>}
      </a>
      <a class="button" href="daily">
        {t("web-home-daily")}
      </a>
    </div>
  );
}

export function Home(): JSX.Element {
  const games = gameIds();
  const ladder = useLadder();
  return (
    <div class="page home">
      <Yours key={me.value?.id} />
      <header>
        <div>
          <h1>{t("web-home-title", { games: games.every(isOwn) ? games.length : 0 })}</h1>
          {me.value?.kind !== "registered" && <p class="lead">{t("web-home-lead")}</p>}
        </div>
        {me.value && <Today />}
      </header>
      <div class="game-tiles">
        {games.map((game) => (
          <GameTile key={game} game={game} ladder={ladder} />
        ))}
      </div>
      {/* A newcomer's first screen is kept for a game. */}
      {!me.value && <Today />}
      <div class="columns">
        <Panel title={t("web-home-lobbies")}>
          <Lobbies />
          <JoinForm />
        </Panel>
        <Panel title={t("web-home-playing")}>
          <BeingPlayed />
          <a href="history?status=playing">{t("web-home-all-playing")}</a>
        </Panel>
      </div>
    </div>
  );
}
