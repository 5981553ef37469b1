/** How a match ended, and what to do next. */

import type { JSX } from "preact";
import type { Match } from "../api/types.ts";
import { isPatience } from "../games/index.ts";
import { Action } from "../ui/Action.tsx";
import { classes } from "../ui/classes.ts";
import { seatName } from "../ui/Name.tsx";
import { count } from "../ui/words.ts";
import { makeOffer } from "./Controls.tsx";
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

function Again({ match }: { match: Match }): JSX.Element | null {
  if (match.rematch) {
    return (
      <a class="button primary" href={`match/${match.rematch}`}>
        Go to the rematch
      </a>
    );
  }
  if (match.seat === null || match.offers.some(({ offer }) => offer === "rematch")) return null;
  const afresh = match.deal === "daily" || match.status === "aborted";
  return (
    <Action primary run={() => (afresh ? playAtOnce(match.game) : makeOffer(match, "rematch"))}>
      {isPatience(match.game) ? "New deal" : afresh ? "Play a bot" : "Rematch"}
    </Action>
  );
}

export function Result({ match }: { match: Match }): JSX.Element {
  const won = match.seat !== null && match.winners?.includes(match.seat);
  return (
    <section class={classes("result", won && "won")} aria-label="Result">
      <div>
        <h2>{verdict(match)}</h2>
        <p>{endingOf(match)}</p>
      </div>
      <div class="row">
        <Again match={match} />
        {match.deal === "daily" && (
          <a class="button" href="daily">
            Today's board
          </a>
        )}
      </div>
    </section>
  );
}
