/** Finding matches, past or under way. The filters are in the address, so a search can be shared. */

import type { JSX } from "preact";
import { download } from "../api/http.ts";
import type { Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { withQuery } from "../app/base.ts";
import { go, route } from "../app/router.ts";
import { GAME_IDS, uiOf } from "../games/index.ts";
import { MatchList } from "../match/MatchList.tsx";
import { useCatalogue } from "../state/catalogue.ts";
import { me } from "../state/session.ts";
import { Action } from "../ui/Action.tsx";
import { type Fields, Form, Input, Select } from "../ui/Form.tsx";
import { Loaded, Page } from "../ui/Page.tsx";
import { titled } from "../ui/words.ts";

const FILTERS = ["player", "opponent", "game", "status", "result", "since", "until"];

function filterFrom(field: Fields): Record<string, string> {
  return Object.fromEntries(FILTERS.map((name) => [name, field(name).trim()]));
}

function anyOr(values: string[]): [string, string][] {
  return [["", "Any"], ...values.map((value): [string, string] => [value, titled(value)])];
}

function Filters({ given }: { given: Fields }): JSX.Element {
  const games = GAME_IDS.map((game) => [game, uiOf(game).name] as const);
  return (
    <Form
      class="panel filters"
      submit="Search"
      onSubmit={(field) => void go(withQuery("history", filterFrom(field)))}
    >
      <Input label="Player" name="player" defaultValue={given("player")} placeholder="Name or id" />
      <Input label="Opponent" name="opponent" defaultValue={given("opponent")} />
      <Select label="Game" name="game" value={given("game")} options={[...anyOr([]), ...games]} />
      <Select
        label="Status"
        name="status"
        value={given("status")}
        options={anyOr(["waiting", "playing", "finished", "aborted"])}
      />
      <Select
        label="Player's result"
        name="result"
        value={given("result")}
        options={anyOr(["win", "loss", "draw"])}
      />
      <Input label="From" name="since" type="date" defaultValue={given("since")} />
      <Input label="To" name="until" type="date" defaultValue={given("until")} />
    </Form>
  );
}

export default function History(): JSX.Element {
  useCatalogue();
  const given: Fields = (name) => route.value.query.get(name) ?? "";
  const filter = filterFrom(given);
  const page = useFetched<Schemas["MatchPage"]>(
    withQuery("matches", { ...filter, cursor: given("cursor") }),
  );
  const save = (format: string) => (): Promise<void> =>
    download(withQuery(`exports/matches.${format}`, filter), `lozenge-matches.${format}`);
  return (
    <Page title="Matches">
      <div class="row links">
        {me.value && <a href={`history?player=${me.value.id}`}>Mine</a>}
        <a href="history?status=playing">Being played</a>
        <a href="history">Everyone's</a>
      </div>
      <Filters key={withQuery("", filter)} given={given} />
      <Loaded from={page}>
        {({ matches, next }) => (
          <div class="panel">
            <MatchList matches={matches} empty="No match fits these filters." />
            <div class="row">
              {next && (
                <a class="button" href={withQuery("history", { ...filter, cursor: next })}>
                  Older matches
                </a>
              )}
              <Action run={save("csv")}>Export CSV</Action>
              <Action run={save("ndjson")}>Export records</Action>
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
