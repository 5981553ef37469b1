/** Finding matches, past or under way. The filters are in the address, so a search can be shared. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reconnecting } from "../api/connection.ts";
import { download } from "../api/http.ts";
import { reason } from "../api/refusal.ts";
import type { Description } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { withQuery } from "../app/base.ts";
import { route } from "../app/router.ts";
import { compact } from "../match/compact.ts";
import { MatchList } from "../match/MatchList.tsx";
import { type Export, Exports } from "../pages/Exports.tsx";
import { fetchedCatalogue } from "../state/catalogue.ts";
import { me } from "../state/session.ts";
import { Loaded, Page, Problem, Waiting } from "../ui/Page.tsx";
import { type Key, t } from "../words/index.ts";
import { Filters } from "./Filters.tsx";
import { type Filter, filterOf, type People, peopleOf, type Search, searchFrom } from "./search.ts";
import "../ui/sections.css";

/** On a phone the form would fill the screen, so it waits to be asked for. */
const unfolded = signal(!compact.peek());

function exportsOf(query: Filter): Export[] {
  return [
    {
      label: t("web-history-csv"),
      save: () => download("lozenge-matches.csv", "/api/v1/exports/matches.csv", { query }),
      heldBack: t("web-history-csv-held-back"),
    },
    {
      label: t("web-history-csv-by-seat"),
      save: () => download("lozenge-seats.csv", "/api/v1/exports/seats.csv", { query }),
      heldBack: t("web-history-csv-held-back"),
    },
    {
      label: t("web-history-records"),
      save: () => download("lozenge-matches.ndjson", "/api/v1/exports/matches.ndjson", { query }),
      heldBack: t("web-history-records-held-back"),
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
          {!isPage && <Problem>{t("web-history-no-page")}</Problem>}
          <MatchList matches={matches} empty={t("web-history-empty")} />
          {(cursor || next) && (
            <div class="row">
              {cursor && (
                <a class="button" href={withQuery("history", search)}>
                  {t("web-history-newest")}
                </a>
              )}
              {next && (
                <a class="button" href={withQuery("history", { ...search, cursor: next })}>
                  {t("web-history-older")}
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
      <details
        open={unfolded.value}
        onToggle={(event) => {
          unfolded.value = event.currentTarget.open;
        }}
      >
        <summary>
          {t("web-history-filters", { count: Object.values(search).filter(Boolean).length })}
        </summary>
        <Filters key={!people} search={search} people={people} games={games} />
      </details>
      {filter ? <Results search={search} filter={filter} /> : <Problem>{problem}</Problem>}
    </>
  );
}

export default function History(): JSX.Element {
  const catalogue = fetchedCatalogue();
  const search = searchFrom((name) => route.value.query.get(name) ?? "");
  const asked = withQuery("", search);
  const searches: [query: string, name: Key][] = [
    ["", "web-history-all"],
    ["?status=playing", "web-history-playing"],
  ];
  if (me.value) searches.push([`?player=${me.value.id}`, "web-history-mine"]);
  return (
    <Page title={t("web-history-title")} lead={t("web-history-lead")}>
      <nav class="sections" aria-label={t("web-history-title")}>
        {searches.map(([query, name]) => (
          <a key={name} href={`history${query}`} aria-current={query === asked && "page"}>
            {t(name)}
          </a>
        ))}
      </nav>
      <Loaded from={catalogue}>
        {(games) => <Searched key={asked} search={search} games={games} />}
      </Loaded>
    </Page>
  );
}
