/** Finding matches, past or under way. The filters are in the address, so a search can be shared. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reconnecting } from "../api/connection.ts";
import { download } from "../api/http.ts";
import { reason } from "../api/refusal.ts";
import type { Description } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { withQuery } from "../app/base.ts";
import { route } from "../app/router.ts";
import { MatchList } from "../match/MatchList.tsx";
import { type Export, Exports } from "../pages/Exports.tsx";
import { useCatalogue } from "../state/catalogue.ts";
import { me } from "../state/session.ts";
import { Loaded, Page, Problem, Waiting } from "../ui/Page.tsx";
import { Filters } from "./Filters.tsx";
import { type Filter, filterOf, type People, peopleOf, type Search, searchFrom } from "./search.ts";

const OPEN = "A match is exported once it has ended.";

function exportsOf(query: Filter): Export[] {
  return [
    {
      label: "Export CSV",
      save: () => download("lozenge-matches.csv", "/api/v1/exports/matches.csv", { query }),
      heldBack: OPEN,
    },
    {
      label: "Export CSV by seat",
      save: () => download("lozenge-seats.csv", "/api/v1/exports/seats.csv", { query }),
      heldBack: OPEN,
    },
    {
      label: "Export records",
      save: () => download("lozenge-matches.ndjson", "/api/v1/exports/matches.ndjson", { query }),
      heldBack: "A match has a record once it has ended, and a daily deal once its day is over.",
    },
  ];
}

function Results({ search, filter }: { search: Search; filter: Filter }): JSX.Element {
  const cursor = route.value.query.get("cursor")?.trim() ?? "";
  const isPage = /^([0-9a-f]{32})?$/.test(cursor);
  const page = useFetched("/api/v1/matches", {
    query: { ...filter, cursor: (isPage && cursor) || undefined },
  });
  return (
    <Loaded from={page}>
      {({ matches, next }) => (
        <div class="panel">
          {!isPage && <Problem>This address names no page of the list. Here is the first.</Problem>}
          <MatchList matches={matches} empty="No match fits these filters." />
          {(cursor || next) && (
            <div class="row">
              {cursor && (
                <a class="button" href={withQuery("history", search)}>
                  Newest matches
                </a>
              )}
              {next && (
                <a class="button" href={withQuery("history", { ...search, cursor: next })}>
                  Older matches
                </a>
              )}
            </div>
          )}
          <Exports of={exportsOf(filter)} />
        </div>
      )}
    </Loaded>
  );
}

interface Reading {
  people?: People;
  filter?: Filter;
  problem?: string;
}

async function read(search: Search, games: Description[]): Promise<Reading> {
  const reading: Reading = {};
  try {
    reading.people = await peopleOf(search);
    reading.filter = filterOf(search, reading.people, games);
  } catch (error) {
    reading.problem = reason(error);
  }
  return reading;
}

function Searched({ search, games }: { search: Search; games: Description[] }): JSX.Element {
  const [reading, setReading] = useState<Reading | null>(null);
  useEffect(() => {
    if (!reading?.filter) read(search, games).then(setReading);
  }, [reconnecting.value, me.value?.id]);
  if (!reading) return <Waiting />;
  const { people, filter, problem } = reading;
  return (
    <>
      <Filters key={!people} search={search} people={people} games={games} />
      {filter ? <Results search={search} filter={filter} /> : <Problem>{problem}</Problem>}
    </>
  );
}

export default function History(): JSX.Element {
  const catalogue = useCatalogue();
  const search = searchFrom((name) => route.value.query.get(name) ?? "");
  return (
    <Page title="Matches" lead="Each is dated by when its table opened, in your time zone.">
      <div class="row links">
        {me.value && <a href={`history?player=${me.value.id}`}>Mine</a>}
        <a href="history?status=playing">Being played</a>
        <a href="history">Everyone's</a>
      </div>
      <Loaded from={catalogue}>
        {(games) => <Searched key={withQuery("", search)} search={search} games={games} />}
      </Loaded>
    </Page>
  );
}
