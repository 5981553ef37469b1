/**
 * The number on the app's icon, after a push. No push tells of a turn that was played on another
 * device, so they are counted afresh, as the page's `install/badge.ts` counts them.
 */

import type { components } from "../src/api/schema.d.ts";
import { absolute } from "./scope.ts";

type Schemas = components["schemas"];

const PATIENCE_MS = 10_000;

async function get<T>(path: string, headers?: HeadersInit): Promise<T | undefined> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const answer = await fetch(absolute(`api/v1/${path}`), { headers, signal });
  if (!answer.ok) throw new Error(`${path}: ${answer.status}`);
  return answer.status === 204 ? undefined : answer.json();
}

/** A bot or a patience keeps nobody waiting, unless a clock runs or a tournament has set it. */
function isWaitingTurn({ legal, clock, tournament, players, seat }: Schemas["Match"]): boolean {
  const hasPeople = players.some((other) => other.player && other.seat !== seat);
  return legal.length > 0 && (hasPeople || !!clock || !!tournament);
}

export async function countTurns(): Promise<void> {
  if (!navigator.setAppBadge) return;
  // A worker cannot read the page's storage, but the cookie has the same session.
  const session = await get<Schemas["Session"]>("sessions/cookie");
  const headers = { authorization: `Bearer ${session?.token}` };
  const own =
    session && (await get<{ matches: Schemas["Match"][] }>("me/matches?games=all", headers));
  await navigator.setAppBadge(own?.matches.filter(isWaitingTurn).length ?? 0);
}
