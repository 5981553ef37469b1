/** The best-rated players of each game. */

import type { JSX } from "preact";
import type { GameId, Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { GAME_IDS, isPatience } from "../games/index.ts";
import { GameTabs } from "../ui/Choices.tsx";
import { Loaded, Page } from "../ui/Page.tsx";
import { Ranking } from "./Ranking.tsx";

type Row = Schemas["LeaderboardRow"];

const COLUMNS = {
  Rating: (row: Row) => <b>{row.rating + (row.provisional ? "?" : "")}</b>,
  Matches: (row: Row) => row.matches,
};

function Board({ rows }: { rows: Row[] }): JSX.Element {
  const provisional = rows.filter((row) => row.provisional);
  return (
    <>
      <Ranking
        rows={rows.filter((row) => !row.provisional)}
        columns={COLUMNS}
        empty={rows.length > 0 ? "Nobody is ranked yet." : "No rated match has been played yet."}
      />
      {provisional.length > 0 && (
        <section class="stack tight" aria-labelledby="unranked">
          <h2 id="unranked">Not ranked yet</h2>
          <p class="muted">
            These ratings rest on fewer than five matches, so they are too uncertain to rank.
          </p>
          <Ranking rows={provisional} columns={COLUMNS} empty="" unranked />
        </section>
      )}
    </>
  );
}

export default function Leaders({ game }: { game: GameId }): JSX.Element {
  const board = useFetched("/api/v1/leaderboards/{game}", { path: { game } });
  return (
    <Page title="Leaders" lead="The best ratings in each game." narrow>
      <GameTabs games={GAME_IDS.filter((id) => !isPatience(id))} current={game} path="leaders" />
      <div class="panel">
        <Loaded from={board}>{({ rows }) => <Board rows={rows} />}</Loaded>
        <p>
          <a href={`quick/${game}`}>Find a match</a>
        </p>
      </div>
    </Page>
  );
}
