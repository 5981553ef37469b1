/** The link from a match to its tournament, its club or the replay that it plays on from. */

import type { JSX } from "preact";
import type { Match } from "../api/types.ts";
import { type Key, t } from "../words/index.ts";
import { sourceOf } from "./Practice.tsx";

function homeOf({ practice, tournament, club }: Match): [path: string, name: Key] | undefined {
  if (practice) return [sourceOf(practice), "web-match-source"];
  if (tournament) return [`t/${tournament}`, "web-match-tournament"];
  return club ? [`c/${club}`, "web-match-club"] : undefined;
}

export function Belonging({ match }: { match: Match }): JSX.Element | null {
  const home = homeOf(match);
  if (!home) return null;
  return (
    <>
      {" · "}
      <a href={home[0]}>{t(home[1])}</a>
    </>
  );
}
