/** The daily deal of each patience, and its board. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { http } from "../api/http.ts";
import type { GameId, Match, Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { withQuery } from "../app/base.ts";
import { redirect, route } from "../app/router.ts";
import { gameIds, isPatience, uiOf } from "../games/index.ts";
import { startMatch } from "../match/start.ts";
import { ensurePlayer } from "../state/guest.ts";
import { me } from "../state/session.ts";
import { Action } from "../ui/Action.tsx";
import { isDay, utcDay } from "../ui/days.ts";
import { Input } from "../ui/Form.tsx";
import { GamePoster, lookOf } from "../ui/GameMark.tsx";
import { Loaded, Page, Problem } from "../ui/Page.tsx";
import { Question } from "../ui/Question.tsx";
import { duration, timeOfDay } from "../ui/words.ts";
import { t } from "../words/index.ts";
import { Ranking } from "./Ranking.tsx";

const DAY_MS = 86_400_000;

/** The player's tries at today's deal, by the server's calendar. */
async function triesToday(game: GameId): Promise<Match[]> {
  await ensurePlayer();
  const { day } = await http("GET", "/api/v1/daily/{game}", { path: { game } });
  const tries: Match[] = [];
  let cursor: string | undefined;
  do {
    const page = await http("GET", "/api/v1/matches", {
      query: { player: me.peek()?.id, game, since: day, limit: 100, cursor },
    });
    tries.push(
      ...page.matches.filter(({ deal, status }) => deal === "daily" && status !== "aborted"),
    );
    cursor = page.next ?? undefined;
  } while (cursor);
  return tries;
}

function PlayToday({ game }: { game: GameId }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const play = (): Promise<void> => startMatch({ game, deal: "daily" });
  async function begin(): Promise<void> {
    const tries = await triesToday(game);
    // The server gives back a try that is still open.
    if (tries.length > 0 && tries.every(({ ended_at }) => ended_at)) setAsking(true);
    else await play();
  }
  return (
    <>
      <p>
        <Action primary run={begin}>
          {t("web-today-play")}
        </Action>
      </p>
      {asking && (
        <Question text={t("web-today-played")}>
          <button type="button" class="button" onClick={() => setAsking(false)}>
            {t("web-today-leave")}
          </button>
          <Action run={play}>{t("web-today-practise")}</Action>
        </Question>
      )}
    </>
  );
}

function DailyBoard({ game, day }: { game: GameId; day?: string }): JSX.Element {
  const { name } = uiOf(game);
  const board = useFetched("/api/v1/daily/{game}", { path: { game }, query: { day } });
  function cards({ score, won, match }: Schemas["DailyRow"]): ComponentChildren {
    const text = t("web-today-score", { score, won });
    return day ? <a href={`match/${match}`}>{text}</a> : text;
  }
  return (
    <section class={`game-tile ${lookOf(game)}`} aria-label={name}>
      <GamePoster game={game} />
      <div class="stack">
        <h2>{name}</h2>
        <PlayToday game={game} />
        <Loaded from={board}>
          {({ rows }) => (
            <Ranking
              rows={rows}
              columns={[
                ["web-today-cards", cards],
                ["web-today-time", (row) => duration(row.took_ms)],
              ]}
              empty={day ? t("web-today-nobody-finished") : t("web-today-nobody-yet")}
            />
          )}
        </Loaded>
      </div>
    </section>
  );
}

/** The day in UTC, which changes under a page that is left open. */
function useToday(): string {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setTicks((n) => n + 1), DAY_MS - (Date.now() % DAY_MS));
    return () => clearTimeout(timer);
  });
  return utcDay(new Date());
}

export default function Daily(): JSX.Element {
  const today = useToday();
  const asked = route.value.query.get("day")?.trim() || today;
  const day = isDay(asked) && asked < today ? asked : undefined;
  const midnight = timeOfDay(Date.parse(today) + DAY_MS);
  return (
    <Page title={t("web-today-title")} lead={t("web-today-lead", { midnight })}>
      <div class="row">
        <Input
          key={today}
          label={t("web-today-day")}
          type="date"
          max={today}
          defaultValue={day ?? today}
          onChange={(event) => redirect(withQuery("daily", { day: event.currentTarget.value }))}
        />
      </div>
      {!day && asked !== today && (
        <Problem>{t(isDay(asked) ? "web-today-day-to-come" : "web-today-not-a-day")}</Problem>
      )}
      <div class="columns">
        {gameIds()
          .filter(isPatience)
          .map((game) => (
            <DailyBoard key={`${game} ${today}`} game={game} day={day} />
          ))}
      </div>
    </Page>
  );
}
