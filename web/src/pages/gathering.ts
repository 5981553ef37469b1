/** What a typed code leads to when it is no match's. */

import { http } from "../api/http.ts";
import { isRefusal } from "../api/refusal.ts";

function unlessMissing(error: unknown): undefined {
  if (!isRefusal(error, "not_found")) throw error;
}

/** The address of the tournament or the club that has this code. */
export async function gatheringAt(code: string): Promise<string | undefined> {
  const tournament = http("GET", "/api/v1/tournaments/{tournament}", {
    path: { tournament: code },
  });
  if (await tournament.catch(unlessMissing)) return `t/${code}`;
  const club = http("GET", "/api/v1/clubs/{club}", { path: { club: code } });
  return (await club.catch(unlessMissing)) && `c/${code}`;
}
