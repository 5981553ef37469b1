/** How a match ended, and what to do next. */

import type { JSX } from "preact";
import type { Match } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { isPatience, uiOf } from "../games/index.ts";
import { Action } from "../ui/Action.tsx";
import { classes } from "../ui/classes.ts";
import { seatName } from "../ui/Name.tsx";
import { count } from "../ui/words.ts";
import type { AtTable } from "./Controls.tsx";
import { useDailyStanding } from "./daily.ts";
import { Answers, makeOffer, openOffer, tellOffer } from "./Offers.tsx";
import { ratingOf } from "./Seats.tsx";
import { playAtOnce } from "./start.ts";
import { endingOf, verdict } from "./story.ts";

export function Series({ match }: { match: Match }): JSX.Element | null {
  if (!match.series || match.seats === 1) return null;
  const { number, wins, draws } = match.series;
  const tally = wins.map((won, seat) => `${seatName(match, seat)} ${won}`);
  return (
    <p class="muted">
      Match {number} of the series:{" "}
      {[...tally, ...(draws ? [count(draws, "draw")] : [])].join(", ")}
    </p>
  );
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
  if (isShut) return <p>Their rematch cannot be watched.</p>;
  if (!seated && !data) return null;
  return (
    <a class="button primary" href={`match/${match.rematch}`}>
      Go to the rematch
    </a>
  );
}

function Again({ match }: { match: Match }): JSX.Element {
  const daily = match.deal === "daily";
  const patience = isPatience(match.game);
  const aborted = match.status === "aborted";
  const withOthers = match.players.some(({ seat, player }) => player && seat !== match.seat);
  return (
    <div class="row">
      <Action
        primary
        sudden
        run={() => (daily ? playAtOnce(match.game) : makeOffer(match, "rematch"))}
      >
        {patience ? "New deal" : aborted ? "Try again" : "Rematch"}
      </Action>
      {withOthers && (
        <a class="button" href={`new/${match.game}`}>
          New table
        </a>
      )}
      {daily && (
        <a class="button" href="daily">
          Today's board
        </a>
      )}
    </div>
  );
}

function why(match: Match): string | undefined {
  const { view, players } = match;
  if (match.ending !== "played_out" || !view) return endingOf(match);
  const ui = uiOf(match.game);
  // The rules alone would go on, with a bot in each seat that was given up.
  const stillIn = players.filter(({ seat, forfeit }) => !forfeit && !ui.isOut?.(view, seat));
  const isByDefault = stillIn.length === 1 && players.some(({ forfeit }) => forfeit);
  return isByDefault ? "Every rival is out, or has given up." : ui.whyOver(view, match.scores);
}

export function Result({ live, match }: AtTable): JSX.Element {
  const won = match.seat !== null && match.winners?.includes(match.seat);
  const own = match.players.find(({ seat }) => seat === match.seat);
  const daily = useDailyStanding(match);
  const open = openOffer(match);
  const refusal = live.entries.value.findLast((entry) => "offer" in entry);
  const wasRefused = refusal?.type === "declined" && refusal.offer === "rematch" && !match.rematch;
  return (
    <section class={classes("result", won && "won")} aria-label="Result">
      <header>
        <h2>{verdict(match)}</h2>
        {own && own.rating_change !== null && <p class="rating">Rating {ratingOf(own)}</p>}
      </header>
      <p class="why">
        {why(match)}
        {daily?.barred && ` Not on the daily board: ${daily.barred}.`}
        {daily?.known && !daily.barred && " It counts for the daily board."}
        {wasRefused && ` ${refusal.text}.`}
      </p>
      <div class="next">
        {open && <p>{tellOffer(match, open, live.presence.value.online)}</p>}
        {open && <Answers match={match} open={open} />}
        {match.rematch ? <Onward match={match} /> : own && !open && <Again match={match} />}
      </div>
    </section>
  );
}
