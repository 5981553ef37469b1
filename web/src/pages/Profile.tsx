/** A player's results, ratings and recent matches. */

import type { JSX } from "preact";
import type { Player, Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { uiOf } from "../games/index.ts";
import { MatchList } from "../match/MatchList.tsx";
import { ReportButton } from "../moderation/ReportButton.tsx";
import { Relation } from "../people/Relation.tsx";
import { me } from "../state/session.ts";
import { playerName } from "../ui/Name.tsx";
import { DeadEnd, Loaded, Page, Panel, Waiting } from "../ui/Page.tsx";
import { day, dayOfReturn } from "../ui/words.ts";
import { isolated, type Key, t } from "../words/index.ts";
import { RatingGraph } from "./RatingGraph.tsx";

type Figure = [name: Key, figure: string | number | undefined];

function Figures({ of }: { of: Figure[] }): JSX.Element {
  return (
    <dl class="tally-list">
      {of.map(
        ([name, figure]) =>
          figure !== undefined && (
            <div key={name}>
              <dt>{t(name)}</dt>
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
  const rated = rating ? rating.rating + (rating.provisional ? "?" : "") : undefined;
  return (
    <Panel title={uiOf(game).name}>
      <Figures
        of={[
          ["web-profile-rating", rated],
          ["web-profile-won", wins],
          ["web-profile-lost", losses],
          ["web-profile-drawn", draws],
          ["web-profile-streak", streak],
          ["web-profile-best-streak", best_streak],
        ]}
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
    <Panel title={t("web-profile-rivalry")}>
      <Figures
        of={[
          ["web-profile-higher", total.wins],
          ["web-profile-lower", total.losses],
          ["web-profile-level", total.draws],
        ]}
      />
      <small class="muted">{t("web-profile-rivalry-help")}</small>
      <a href={`history?player=${viewer.id}&opponent=${player.id}`}>{t("web-profile-together")}</a>
    </Panel>
  );
}

export default function Profile({ name }: { name: string }): JSX.Element {
  const { data, error, reload } = useFetched("/api/v1/players/{player}", {
    path: { player: name },
  });
  const recent = useFetched(
    "/api/v1/matches",
    data ? { query: { player: data.player.id, limit: 10 } } : null,
  );
  if (!data) return error ? <DeadEnd title={t("web-profile-failed")} why={error} /> : <Waiting />;
  const { player } = data;
  return (
    <Page
      title={isolated(playerName(player))}
      lead={t("web-profile-since", { guest: player.kind === "guest", day: day(data.created_at) })}
    >
      {data.back_on && (
        <p class="callout">{t("web-profile-holiday", { day: dayOfReturn(data.back_on) })}</p>
      )}
      {data.relation?.blocked && <p class="callout">{t("web-profile-blocked")}</p>}
      {player.id !== me.value?.id && player.kind !== "deleted" && (
        <div class="row relation">
          <Relation player={player} relation={data.relation} changed={reload} />
          <ReportButton player={player} />
        </div>
      )}
      <div class="columns">
        {data.games.map((results) => (
          <Results key={results.game} player={player} results={results} />
        ))}
        {me.value && me.value.id !== player.id && <Rivalry viewer={me.value} player={player} />}
      </div>
      <Panel title={t("web-profile-recent")}>
        <Loaded from={recent}>
          {({ matches }) => <MatchList matches={matches} empty={t("web-profile-no-matches")} />}
        </Loaded>
        <a href={`history?player=${player.id}`}>{t("web-profile-search")}</a>
      </Panel>
    </Page>
  );
}
