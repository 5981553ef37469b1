/** A player's results, ratings and recent matches. */

import type { JSX } from "preact";
import type { Player, Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { isGame, uiOf } from "../games/index.ts";
import { MatchList } from "../match/MatchList.tsx";
import { useCatalogue } from "../state/catalogue.ts";
import { me } from "../state/session.ts";
import { DeadEnd, Loaded, Page, Panel, Waiting } from "../ui/Page.tsx";
import { day } from "../ui/words.ts";
import { RatingGraph } from "./RatingGraph.tsx";

function Figures({ of }: { of: Record<string, string | number | undefined> }): JSX.Element {
  return (
    <dl class="tally-list">
      {Object.entries(of).map(
        ([name, figure]) =>
          figure !== undefined && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function Results({
  player,
  results,
}: {
  player: Player;
  results: Schemas["GameResults"];
}): JSX.Element {
  const { game, rating, wins, losses, draws, streak, best_streak } = results;
  const history = useFetched(
    "/api/v1/players/{player}/ratings/{game}",
    rating && { path: { player: player.id, game } },
  );
  const Rating = rating ? rating.rating + (rating.provisional ? "?" : "") : undefined;
  return (
    <Panel title={isGame(game) ? uiOf(game).name : game}>
      <Figures
        of={{
          Rating,
          Won: wins,
          Lost: losses,
          Drawn: draws,
          Streak: streak,
          "Best streak": best_streak,
        }}
      />
      {history.data && <RatingGraph {...history.data} />}
    </Panel>
  );
}

function Rivalry({ viewer, player }: { viewer: Player; player: Player }): JSX.Element | null {
  const path = { player: viewer.id, opponent: player.id };
  const total = useFetched("/api/v1/players/{player}/versus/{opponent}", { path }).data?.total;
  if (!total || total.wins + total.losses + total.draws === 0) return null;
  return (
    <Panel title="Against you">
      <Figures
        of={{
          "You placed higher": total.wins,
          "You placed lower": total.losses,
          Level: total.draws,
        }}
      />
      <small class="muted">
        These compare your two places in each finished match. At a table of three or more, the
        higher of you need not have won.
      </small>
      <a href={`history?player=${viewer.id}&opponent=${player.id}`}>Your matches together</a>
    </Panel>
  );
}

export default function Profile({ name }: { name: string }): JSX.Element {
  useCatalogue();
  const { data, error } = useFetched("/api/v1/players/{player}", { path: { player: name } });
  const recent = useFetched(
    "/api/v1/matches",
    data ? { query: { player: data.player.id, limit: 10 } } : null,
  );
  if (!data)
    return error ? <DeadEnd title="This player cannot be shown" why={error} /> : <Waiting />;
  const { player } = data;
  return (
    <Page
      title={player.name}
      lead={`${player.kind === "guest" ? "A guest" : "A player"} since ${day(data.created_at)}`}
    >
      <div class="columns">
        {data.games.map((results) => (
          <Results key={results.game} player={player} results={results} />
        ))}
        {me.value && me.value.id !== player.id && <Rivalry viewer={me.value} player={player} />}
      </div>
      <Panel title="Recent matches">
        <Loaded from={recent}>
          {({ matches }) => <MatchList matches={matches} empty="None yet." />}
        </Loaded>
        <a href={`history?player=${player.id}`}>Search all their matches</a>
      </Panel>
    </Page>
  );
}
