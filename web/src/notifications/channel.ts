/** The player's own channel. Whatever shows something that a notice can change reads it afresh. */

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { ask, reconnecting, subscribe } from "../api/connection.ts";
import { isPassing } from "../api/refusal.ts";
import { token } from "../state/session.ts";

/** Notices come in bursts, and one about a match that is just opening is read at once. */
const GATHER_MS = 300;

/** Counts the times at which there may have been news. */
export const news = signal(0);

let gathering = false;

function gather(): void {
  if (gathering) return;
  gathering = true;
  setTimeout(() => {
    gathering = false;
    news.value++;
  }, GATHER_MS);
}

/** The server pushes at once to a player who has no page in view. */
async function resume(): Promise<void> {
  if (!token.peek()) return;
  try {
    await ask({ type: "watch_notices", away: document.hidden });
    gather();
  } catch (error) {
    if (isPassing(error)) throw error;
  }
}

export function startChannel(): void {
  subscribe({ resume, hear: ({ type }) => type === "notices" && gather() });
  document.addEventListener("visibilitychange", () => {
    // A new socket says it anyway.
    if (!reconnecting.peek()) resume().catch(() => {});
  });
}

export function useOnNotices(reload: () => void): void {
  const count = news.value;
  const first = useRef(count).current;
  useEffect(() => {
    if (count !== first) reload();
  }, [count]);
}
