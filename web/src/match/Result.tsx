/** How a match ended, and what to do next. */

import type { JSX } from "preact";
import type { Match } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { drawingOf } from "../games/drawings.ts";
import { isOut, isPatience } from "../games/index.ts";
import { useNextStep } from "../ladder/next-step.ts";
import { challengeLink } from "../people/challenge.ts";
import { openReview } from "../review/use-review.ts";
import { Action } from "../ui/Action.tsx";
import { classes } from "../ui/classes.ts";
import { lazy } from "../ui/lazy.tsx";
import { seatName } from "../ui/Name.tsx";
import { commas, t } from "../words/index.ts";
import type { AtTable } from "./Controls.tsx";
import { useDailyStanding } from "./daily.ts";
import { wordsOf } from "./log.ts";
import { Answers, makeOffer, openOffer, tellOffer } from "./Offers.tsx";
import { AfterPractice, PlayOn } from "./Practice.tsx";
import type { Replay } from "./replay.ts";
import { ratingOf } from "./Seats.tsx";
import { playAtOnce } from "./start.ts";
import { endingOf, verdict } from "./story.ts";

const AfterMatch = lazy(() => import("../tournaments/AfterMatch.tsx"), { unseen: true });

export function Series({ match }: { match: Match }): JSX.Element | null {
  if (!match.series || match.seats === 1) return null;
  const { number, wins, draws } = match.series;
  const tally = commas(
    wins.map((won, seat) => t("web-series-wins", { name: seatName(match, seat), wins: won })),
  );
  return <p class="muted">{t("web-series", { number, tally, draws })}</p>;
}

/** A spectator is led to the rematch only if it opens to them. */
function Onward({ match }: { match: Match }): JSX.Element | null {
  const seated = match.seat !== null;
  const { data, error } = useFetched(
    "/api/v1/matches/{match}",
    seated || !match.rematch ? null : { path: { match: match.rematch } },
  );
  // A lobby is open to all, even if it will shut them out as it starts.
  const isShut = error || (data?.spectators === "nobody" && !data.ended_at);
  if (isShut) return <p>{t("web-result-rematch-shut")}</p>;
  if (!seated && !data) return null;
  return (
    <a class="button primary" href={`match/${match.rematch}`}>
      {t("web-result-to-rematch")}
    </a>
  );
}

function Again({ match }: { match: Match }): JSX.Element {
  const daily = match.deal === "daily";
  const patience = isPatience(match.game);
  const aborted = match.status === "aborted";
  const others = match.players.flatMap(({ seat, player }) =>
    player && player.kind !== "deleted" && seat !== match.seat ? player : [],
  );
  const next = useNextStep(match);
  return (
    <div class="row again">
      <Action
        primary={!next?.isUp}
        sudden
        run={() => (daily ? playAtOnce(match.game) : makeOffer(match, "rematch"))}
      >
        {patience
          ? t("web-result-new-deal")
          : aborted
            ? t("web-try-again")
            : t("web-result-rematch")}
      </Action>
      {next && (
        <Action primary={next.isUp} sudden run={next.play}>
          {t("web-result-step", { step: next.step, isUp: next.isUp })}
        </Action>
      )}
      {others.length > 0 && (
        <a class="button" href={challengeLink(others, match.game)}>
          {t("web-result-challenge")}
        </a>
      )}
      {daily && (
        <a class="button" href="daily">
          {t("web-result-daily-board")}
        </a>
      )}
    </div>
  );
}

function why(match: Match): string | undefined {
  const { view, players } = match;
  if (match.ending !== "played_out" || !view) return endingOf(match);
  // The rules alone would go on, with a bot in each seat that was given up.
  const stillIn = players.filter(({ seat, forfeit }) => !forfeit && !isOut(view, seat));
  const isByDefault = stillIn.length === 1 && players.some(({ forfeit }) => forfeit);
  return isByDefault
    ? t("web-ending-by-default")
    : drawingOf(match.game).whyOver(view, match.scores);
}

interface ResultProps extends AtTable {
  replay: Replay;
  /** Whether the review is open, and has its own way to play on. */
  isReviewed: boolean;
}

export function Result({ live, match, replay, isReviewed }: ResultProps): JSX.Element {
  const won = match.seat !== null && match.winners?.includes(match.seat);
  const own = match.players.find(({ seat }) => seat === match.seat);
  const daily = useDailyStanding(match);
  const open = openOffer(match);
  const refusal = live.entries.value.findLast((entry) => "offer" in entry);
  const wasRefused = refusal?.type === "declined" && refusal.offer === "rematch" && !match.rematch;
  const mayRepeat = own && !open && !match.tournament && !match.practice;
  const remarks = [
    why(match),
    match.sealed && t("web-result-sealed"),
    daily?.barred ? t(daily.barred) : daily?.known && t("web-result-counts"),
    wasRefused && t("web-stopped", { words: wordsOf(refusal) }),
  ];
  return (
    <section class={classes("result", won && "won")} aria-label={t("web-result")}>
      <header>
        <h2>{verdict(match)}</h2>
        {own && own.rating_change !== null && (
          <p class="rating">{t("web-result-rating", { rating: ratingOf(own) ?? "" })}</p>
        )}
      </header>
      <p class="why">{remarks.filter(Boolean).join(" ")}</p>
      <div class="next">
        {open && <p>{tellOffer(match, open, live.presence.value.online)}</p>}
        {open && <Answers match={match} open={open} />}
        {match.tournament && <AfterMatch id={match.tournament} />}
        {match.rematch ? <Onward match={match} /> : mayRepeat && <Again match={match} />}
        {match.practice && <AfterPractice match={match} from={match.practice} />}
        {!isReviewed && match.ply > 0 && (
          <div class="row study">
            <Action sudden run={async () => openReview()}>
              {t("web-replay-review")}
            </Action>
            {match.status === "finished" && !match.sealed && (
              <span class="play-on">
                <PlayOn match={match} replay={replay} />
              </span>
            )}
          </div>
        )}
      </div>
    </section>
  );
}
