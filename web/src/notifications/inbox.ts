/** The player's notifications, kept up to date on every page. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { http, persistently } from "../api/http.ts";
import { reason } from "../api/refusal.ts";
import type { Schemas } from "../api/types.ts";
import type { Fetched } from "../api/use-fetched.ts";
import { token } from "../state/session.ts";
import { news } from "./channel.ts";

export type Notification = Schemas["Notification"];

const notifications = signal<Notification[] | undefined>(undefined);
const failure = signal<string | undefined>(undefined);
/** The newest that was there when the page opened. */
const openedAt = signal<number | undefined>(undefined);

let asked = 0;

/** A match's latest notification says how it stands, and the earlier ones are out of date. */
function latestOfEach(all: Notification[]): Notification[] {
  return all.filter(({ match }, i) => !match || all.findIndex((it) => it.match === match) === i);
}

async function reload(): Promise<void> {
  const turn = ++asked;
  if (!token.peek()) return;
  try {
    const answer = await persistently(() => http("GET", "/api/v1/me/notifications"));
    if (turn !== asked) return;
    openedAt.value ??= answer.notifications[0]?.seq ?? 0;
    notifications.value = latestOfEach(answer.notifications);
    failure.value = undefined;
  } catch (error) {
    if (turn === asked) failure.value = reason(error);
  }
}

/** Newest first. */
export const inbox = computed<Fetched<Notification[]>>(() => ({
  data: notifications.value,
  error: failure.value,
  reload,
}));

export const unread = computed<Notification[]>(
  () => notifications.value?.filter(({ read }) => !read) ?? [],
);

/** Those of the unread that have come since the page opened. */
export const fresh = computed<Notification[]>(() =>
  unread.value.filter(({ seq }) => seq > (openedAt.value ?? 0)),
);

export function startInbox(): void {
  // What was read was one player's.
  effect(() => {
    token.value;
    notifications.value = failure.value = openedAt.value = undefined;
    untracked(reload);
  });
  effect(() => {
    if (news.value > 0) untracked(reload);
  });
}
