/** The tournaments that fit a filter, a page at a time. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Input } from "../api/routes.ts";
import { useFetched } from "../api/use-fetched.ts";
import { useSteady } from "../api/use-steady.ts";
import { Loaded } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import TournamentRows from "./TournamentRows.tsx";

const REFRESH_MS = 10_000;
/** So many are shown until more are asked for. */
const FEW = 8;

type Filter = NonNullable<Input<"GET", "/api/v1/tournaments">["query"]>;

export function TournamentList({ filter }: { filter: Filter }): JSX.Element {
  const isFirst = !filter.cursor;
  const page = useSteady(
    useFetched("/api/v1/tournaments", { query: filter }, isFirst ? REFRESH_MS : undefined),
  );
  // How often more has been asked for: once for the rest of this page, and again for the next.
  const [asked, setAsked] = useState(isFirst ? 0 : 1);
  return (
    <Loaded from={page}>
      {({ tournaments, next }) => (
        <>
          {tournaments.length === 0 ? (
            isFirst && <p class="muted">{t("web-events-none")}</p>
          ) : (
            <TournamentRows of={asked > 0 ? tournaments : tournaments.slice(0, FEW)} />
          )}
          {(asked === 0 ? tournaments.length > FEW : asked === 1 && next) && (
            <button type="button" class="button" onClick={() => setAsked(asked + 1)}>
              {t("web-events-older")}
            </button>
          )}
          {asked > 1 && next && <TournamentList filter={{ ...filter, cursor: next }} />}
        </>
      )}
    </Loaded>
  );
}
