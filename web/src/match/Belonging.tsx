/** The link from a match to its tournament or its club, after the match's terms. */

import type { JSX } from "preact";
import type { Match } from "../api/types.ts";
import { t } from "../words/index.ts";

export function Belonging({ match: { tournament, club } }: { match: Match }): JSX.Element | null {
  if (!tournament && !club) return null;
  return (
    <>
      {" · "}
      <a href={tournament ? `t/${tournament}` : `c/${club}`}>
        {t(tournament ? "web-match-tournament" : "web-match-club")}
      </a>
    </>
  );
}
