/** The best-rated players of each game. */

import type { JSX } from "preact";
import type { GameId, Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { gameIds, hasQuickMatch, hasRivals } from "../games/index.ts";
import { GameTabs } from "../ui/GameTabs.tsx";
import { Loaded, Page } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { type Column, Ranking } from "./Ranking.tsx";

type Row = Schemas["LeaderboardRow"];

const COLUMNS: Column<Row>[] = [
  ["web-leaders-rating", (row) => <b>{row.rating + (row.provisional ? "?" : "")}</b>],
  ["web-leaders-matches", (row) => row.matches],
];

function Board({ rows }: { rows: Row[] }): JSX.Element {
  const provisional = rows.filter((row) => row.provisional);
  return (
    <>
      <Ranking
        rows={rows.filter((row) => !row.provisional)}
        columns={COLUMNS}
        empty={rows.length > 0 ? t("web-leaders-nobody-ranked") : t("web-leaders-no-matches")}
      />
      {provisional.length > 0 && (
        <section class="stack tight" aria-labelledby="unranked">
          <h2 id="unranked">{t("web-leaders-unranked")}</h2>
          <p class="muted">{t("web-leaders-unranked-why")}</p>
          <Ranking rows={provisional} columns={COLUMNS} empty="" unranked />
        </section>
      )}
    </>
  );
}

export default function Leaders({ game }: { game: GameId }): JSX.Element {
  const board = useFetched("/api/v1/leaderboards/{game}", { path: { game } });
  return (
    <Page title={t("web-leaders-title")} lead={t("web-leaders-lead")} narrow>
      <GameTabs games={gameIds().filter(hasRivals)} current={game} path="leaders" />
      <div class="panel">
        <Loaded from={board}>{({ rows }) => <Board rows={rows} />}</Loaded>
        <p>
          <a href={`${hasQuickMatch(game) ? "quick" : "new"}/${game}`}>
            {t("web-leaders-find-match")}
          </a>
        </p>
      </div>
    </Page>
  );
}
