/** The best-rated players of each game. */

import type { JSX } from "preact";
import type { GameId, Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { GAME_IDS, isPatience } from "../games/index.ts";
import { GameTabs } from "../ui/Choices.tsx";
import { Loaded, Page } from "../ui/Page.tsx";
import { Ranking } from "./Ranking.tsx";

export default function Leaders({ game }: { game: GameId }): JSX.Element {
  const board = useFetched<Schemas["Leaderboard"]>(`leaderboards/${game}`);
  return (
    <Page
      title="Leaders"
      lead="A rating with a question mark rests on fewer than five matches."
      narrow
    >
      <GameTabs games={GAME_IDS.filter((id) => !isPatience(id))} current={game} path="leaders" />
      <div class="panel">
        <Loaded from={board}>
          {({ rows }) => (
            <Ranking
              rows={rows}
              columns={{
                Rating: (row) => <b>{row.rating + (row.provisional ? "?" : "")}</b>,
                Matches: (row) => row.matches,
              }}
              empty="No rated match has been played yet."
            />
          )}
        </Loaded>
        <p>
          <a href={`quick/${game}`}>Find a match</a>
        </p>
      </div>
    </Page>
  );
}
