/** How a club's members have done against each other. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { gameIds, uiOf } from "../games/index.ts";
import { type Column, Ranking } from "../pages/Ranking.tsx";
import { Select } from "../ui/Form.tsx";
import { Loaded } from "../ui/Page.tsx";
import { useFinder } from "../ui/paging.tsx";
import { isolated, t } from "../words/index.ts";
import type { AtClub } from "./club.ts";

type Row = Schemas["ClubRow"];

const COLUMNS: Column<Row>[] = [
  ["web-club-points", (row) => <b>{row.points}</b>],
  ["web-club-tally", ({ wins, draws, losses }) => isolated([wins, draws, losses].join("–"))],
];

function Table({ rows }: { rows: Row[] }): JSX.Element {
  const { shown, finder } = useFinder(rows, ({ player }) => [player.name]);
  return (
    <>
      {finder}
      <Ranking
        rows={shown}
        columns={COLUMNS}
        placeOf={({ rank }) => rank}
        empty={rows.length > 0 ? "" : t("web-club-no-results")}
      />
    </>
  );
}

export function ClubStandings({ club }: AtClub): JSX.Element {
  const [game, setGame] = useState("");
  const board = useFetched("/api/v1/clubs/{club}/standings", {
    path: { club: club.id },
    query: { game: game || undefined },
  });
  const games = gameIds().map((id) => [id, uiOf(id).name] as const);
  return (
    <div class="panel">
      <div class="row">
        <Select<string>
          label={t("web-club-game")}
          name="game"
          options={[["", t("web-club-all-games")], ...games]}
          value={game}
          onChange={setGame}
        />
      </div>
      <Loaded from={board}>{({ standings }) => <Table rows={standings} />}</Loaded>
      <small class="muted">{t("web-club-standings-how")}</small>
    </div>
  );
}
