/**
 * Calling the player to a match from any other page. The inbox does so for most. Lobbies, offered
 * rematches and matches on a live clock are followed too: they call for as long as they wait.
 */

import { computed, effect, signal, untracked } from "@preact/signals";
import { http, persistently } from "../api/http.ts";
import type { Match } from "../api/types.ts";
import { uiOf } from "../games/index.ts";
import { news } from "../notifications/channel.ts";
import { fresh, type Notification } from "../notifications/inbox.ts";
import { notify } from "../state/notice.ts";
import { me, token } from "../state/session.ts";
import { stored } from "../state/stored.ts";
import { t } from "../words/index.ts";
import { LiveMatch } from "./live.ts";
import { isKnockedOut, ownSeat } from "./own-seat.ts";

/** The server limits what a player watches over all their tabs, and the page's own match comes first. */
const MOST_FOLLOWED = 10;

interface Followed {
  live: LiveMatch;
  stop(unwatch: boolean): void;
}

export interface Call {
  /** Its id or its code. */
  match: string;
  text: string;
}

/** The match that the page shows. */
export const onPage = signal<LiveMatch | null>(null);

/** The player's open matches, as they were last listed. */
export const openMatches = signal<Match[] | undefined>(undefined);

const followed = signal(new Map<string, Followed>());
/** The server lists no ended match as open, so those that await a rematch are noted here. */
const rematches = stored<{ offered: string[] }>("rematches", { offered: [] });

function offersRematch({ offers, seat, rematch }: Match): boolean {
  return (
    !rematch &&
    offers.some(({ offer, seats }) => offer === "rematch" && seats.some((s) => s === seat))
  );
}

/** Whether the match can need the player at a moment's notice. */
function mayCall(match: Match): boolean {
  const own = ownSeat(match);
  if (!own || match.ended_at) return !!own && offersRematch(match);
  if (match.unavailable || own.forfeit || isKnockedOut(match, own)) return false;
  return match.status === "waiting" || match.clock?.type === "live";
}

function follow(id: string): void {
  const all = followed.peek();
  if (all.has(id) || onPage.peek()?.match.peek()?.id === id) return;
  const [oldest] = all.keys();
  if (oldest && all.size >= MOST_FOLLOWED) drop(oldest);
  const live = new LiveMatch(id, false);
  const close = live.open();
  const stopReviewing = effect(() => {
    const [match, closed] = [live.match.value, live.closed.value];
    if (closed || (match && !mayCall(match))) untracked(() => conclude(id, live));
  });
  const stop = (unwatch: boolean): void => {
    stopReviewing();
    close(unwatch);
  };
  followed.value = new Map(followed.peek()).set(id, { live, stop });
}

function drop(id: string, unwatch = true): void {
  const rest = new Map(followed.peek());
  rest.get(id)?.stop(unwatch);
  if (rest.delete(id)) followed.value = rest;
}

function conclude(id: string, live: LiveMatch): void {
  const match = live.match.peek();
  noteOffer(id, false);
  drop(id);
  if (match?.rematch && ownSeat(match)) follow(match.rematch);
  else if (match?.status === "waiting" && me.peek())
    notify(t("web-call-seat-lost", { game: uiOf(match.game).name }));
}

function noteOffer(id: string, stands: boolean): void {
  const { offered } = rematches.current.peek();
  if (offered.includes(id) === stands) return;
  const others = offered.filter((other) => other !== id);
  rematches.update({ offered: stands ? [...others, id].slice(-MOST_FOLLOWED / 2) : others });
}

/** Takes up the open matches, some of which another tab or device may have begun. */
export async function takeUpOpenMatches(): Promise<void> {
  const asker = token.peek();
  if (!asker) return;
  const { matches } = await persistently(() => http("GET", "/api/v1/me/matches"));
  if (asker !== token.peek()) return;
  openMatches.value = matches;
  const rank = (match: Match): number =>
    (match.clock?.type === "live" ? 0 : 2) + (match.status === "waiting" ? 1 : 0);
  const { offered } = rematches.current.peek();
  const pressing = matches.filter(mayCall).sort((a, b) => rank(a) - rank(b));
  for (const { id } of pressing.slice(0, MOST_FOLLOWED - offered.length).reverse()) follow(id);
  for (const id of offered) follow(id);
}

function callOf(match: Match): string | undefined {
  const game = uiOf(match.game).name;
  if (ownSeat(match)?.awaited) return t("web-call-to-start", { game });
  if (match.status !== "playing") return undefined;
  return t(match.legal.length > 0 ? "web-call-to-move" : "web-call-under-way", { game });
}

/** A notification in fewer words than its own, for which the masthead has no room. */
function callIn({ kind, match, game: id }: Notification): Call | undefined {
  if (!match || !id || match === onPage.value?.match.value?.id) return undefined;
  const game = uiOf(id).name;
  const words: Partial<Record<typeof kind, string>> = {
    your_turn: t("web-call-to-move", { game }),
    time_low: t("web-call-time-low", { game }),
    challenge: t("web-call-challenge", { game }),
    match_began: t("web-call-under-way", { game }),
  };
  const text = words[kind];
  return text ? { match, text } : undefined;
}

/** The most pressing match that needs the player elsewhere. */
export const call = computed<Call | undefined>(() => {
  const calls = [...followed.value.values()].flatMap(({ live }) => {
    const match = live.match.value;
    const isThere = live.presence.value.online.some((id) => id === me.value?.id);
    const text = match && !isThere && callOf(match);
    return text ? [{ match, text }] : [];
  });
  const time = ({ match }: { match: Match }): number =>
    match.status === "waiting" ? 60_000 : (match.deadline_ms ?? 0);
  const [first] = calls.sort((a, b) => time(a) - time(b));
  if (first) return { match: first.match.code, text: first.text };
  return fresh.value.map(callIn).find(Boolean);
});

/** Whether the player has a match on a live clock under way, as far as was last heard. */
export const isOnTheClock = computed<boolean>(() =>
  [onPage.value, ...[...followed.value.values()].map(({ live }) => live)].some((live) => {
    const match = live?.match.value;
    return match?.status === "playing" && mayCall(match);
  }),
);

/** Shows `live` on the page until the function that this returns is called. */
export function show(live: LiveMatch): () => void {
  onPage.value = live;
  const close = live.open();
  const stopNoting = effect(() => {
    const match = live.match.value;
    if (!match) return;
    if (followed.peek().has(match.id)) {
      // A socket has one subscription to a match, and that from afar may have been the later.
      drop(match.id, false);
      live.resume().catch(() => {});
    }
    noteOffer(match.id, offersRematch(match));
  });
  return () => {
    stopNoting();
    close();
    if (onPage.peek() === live) onPage.value = null;
    const match = live.match.peek();
    if (match && mayCall(match)) follow(match.id);
  };
}

export function startCalls(): void {
  effect(() => {
    if (news.value > 0) untracked(takeUpOpenMatches).catch(() => {});
  });
  // What was followed was one player's.
  effect(() => {
    token.value;
    return () => {
      openMatches.value = undefined;
      for (const id of followed.peek().keys()) drop(id, false);
    };
  });
}
