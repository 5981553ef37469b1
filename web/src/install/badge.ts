/** The number on the app's icon: the matches that wait for the player's move. */

import { effect } from "@preact/signals";
import type { Match } from "../api/types.ts";
import { onPage, openMatches, takeUpOpenMatches } from "../match/calls.ts";
import { waits } from "../match/waiting.ts";
import { token } from "../state/session.ts";

/** No notice tells of a move that the player makes on another device. */
const RECOUNT_MS = 60_000;

export function startBadge(): void {
  if (!navigator.setAppBadge) return;
  let count = 0;
  let listed: Match[] | undefined;
  let known = new Map<string, Match>();
  effect(() => {
    const [open, shown] = [openMatches.value, onPage.value?.match.value];
    // A list may have been on its way while a move was made.
    const latest = (match: Match): Match => {
      const other = known.get(match.id);
      return other && other.seq > match.seq ? other : match;
    };
    if (open !== listed) known = new Map(open?.map((match) => [match.id, latest(match)]));
    listed = open;
    // Until the server has answered, what a push or the last visit left is the best that is known.
    if (token.value && !open) return;
    if (shown && token.value) known.set(shown.id, latest(shown));
    count = [...known.values()].filter((match) => match.legal.length > 0 && waits(match)).length;
    navigator.setAppBadge(count).catch(() => {});
  });
  setInterval(() => count && !document.hidden && takeUpOpenMatches().catch(() => {}), RECOUNT_MS);
}
