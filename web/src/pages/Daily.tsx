/** The daily deal of each patience, and its board. */

import type { JSX } from "preact";
import type { GameId, Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { withQuery } from "../app/base.ts";
import { redirect, route } from "../app/router.ts";
import { GAME_IDS, isPatience, uiOf } from "../games/index.ts";
import { startMatch } from "../match/start.ts";
import { Action } from "../ui/Action.tsx";
import { Input } from "../ui/Form.tsx";
import { Loaded, Page } from "../ui/Page.tsx";
import { duration } from "../ui/words.ts";
import { Ranking } from "./Ranking.tsx";

function DailyBoard({ game, day }: { game: GameId; day: string | null }): JSX.Element {
  const { name, Poster } = uiOf(game);
  const board = useFetched<Schemas["DailyBoard"]>(withQuery(`daily/${game}`, { day }));
  return (
    <section class={`game-tile ${game}`} aria-label={name}>
      <div class="poster">
        <Poster />
      </div>
      <div class="stack">
        <h2>{name}</h2>
        <p>
          <Action primary run={() => startMatch({ game, deal: "daily" })}>
            Play today's deal
          </Action>
        </p>
        <Loaded from={board}>
          {({ rows }) => (
            <Ranking
              rows={rows}
              columns={{
                Cards: ({ score, won, match }) => {
                  const text = `${score}${won ? ", won" : ""}`;
                  return day ? <a href={`match/${match}`}>{text}</a> : text;
                },
                Time: (row) => duration(row.took_ms),
              }}
              empty={day ? "Nobody finished this deal." : "Nobody has finished it yet."}
            />
          )}
        </Loaded>
      </div>
    </section>
  );
}

export default function Daily(): JSX.Element {
  const today = new Date().toISOString().slice(0, 10);
  const asked = route.value.query.get("day");
  const day = asked === today ? null : asked;
  return (
    <Page
      title="Daily deal"
      lead="The same winnable deal for everyone, new at midnight UTC. Your first try counts, if you take no hint and no undo."
    >
      <div class="row">
        <Input
          label="Board of"
          type="date"
          max={today}
          defaultValue={day ?? today}
          onChange={(event) => redirect(withQuery("daily", { day: event.currentTarget.value }))}
        />
      </div>
      <div class="columns">
        {GAME_IDS.filter(isPatience).map((game) => (
          <DailyBoard key={game} game={game} day={day} />
        ))}
      </div>
    </Page>
  );
}
