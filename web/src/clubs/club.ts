/** What every section of a club's page is given. */

import type { Club } from "../api/types.ts";

export interface AtClub {
  club: Club;
  /** Reads the club afresh. */
  reload(): void;
}

export function belongs({ role }: Club): boolean {
  return role === "member" || role === "organiser";
}
