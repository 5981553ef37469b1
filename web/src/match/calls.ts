/** Following the player's matches from any page, so that one which starts or waits can call them. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { subscribe } from "../api/connection.ts";
import { http, persistently } from "../api/http.ts";
import type { Match } from "../api/types.ts";
import { uiOf } from "../games/index.ts";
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
  /** The last entry that the player is taken to know of. */
  seen: number;
  stop(unwatch: boolean): void;
}

export interface Call {
  code: string;
  text: string;
}

/** The match that the page shows. */
export const onPage = signal<LiveMatch | null>(null);

const followed = signal(new Map<string, Followed>());
/** The server lists no ended match as open, so those that await a rematch are noted here. */
const rematches = stored<{ offered: string[] }>("rematches", { offered: [] });

function offersRematch({ offers, seat, rematch }: Match): boolean {
  return (
    !rematch &&
    offers.some(({ offer, seats }) => offer === "rematch" && seats.some((s) => s === seat))
  );
}

/** Whether anything can happen in the match that needs the player. */
function mayCall(match: Match): boolean {
  const own = ownSeat(match);
  if (!own || match.ended_at) return !!own && offersRematch(match);
  if (own.forfeit || isKnockedOut(match, own)) return false;
  const people = match.players.filter(({ player }) => player).length;
  return match.status === "waiting" || people > 1 || match.clock !== null;
}

function follow(id: string, seen: number): void {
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
  followed.value = new Map(followed.peek()).set(id, { live, seen, stop });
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
  if (match?.rematch && ownSeat(match)) follow(match.rematch, 0);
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
async function takeUpOpenMatches(): Promise<void> {
  const asker = token.peek();
  if (!asker) return;
  const { matches } = await persistently(() => http("GET", "/api/v1/me/matches"));
  if (asker !== token.peek()) return;
  const rank = (match: Match): number =>
    (match.clock?.type === "live" ? 0 : 2) + (match.status === "waiting" ? 1 : 0);
  const { offered } = rematches.current.peek();
  const pressing = matches.filter(mayCall).sort((a, b) => rank(a) - rank(b));
  for (const { id, seq } of pressing.slice(0, MOST_FOLLOWED - offered.length).reverse())
    follow(id, seq);
  for (const id of offered) follow(id, 0);
}

function callOf(match: Match, isNews: boolean): string | undefined {
  const game = uiOf(match.game).name;
  if (ownSeat(match)?.awaited) return t("web-call-to-start", { game });
  if (match.status !== "playing") return undefined;
  const isLive = match.clock?.type === "live";
  if (match.legal.length > 0 && (isLive || isNews)) return t("web-call-to-move", { game });
  return isLive || (isNews && match.ply < match.seats)
    ? t("web-call-under-way", { game })
    : undefined;
}

/** The most pressing match that needs the player elsewhere. */
export const call = computed<Call | undefined>(() => {
  const calls = [...followed.value.values()].flatMap(({ live, seen }) => {
    const match = live.match.value;
    const isThere = live.presence.value.online.some((id) => id === me.value?.id);
    const text = match && !isThere && callOf(match, match.seq > seen);
    return text ? [{ match, text }] : [];
  });
  const time = ({ match }: { match: Match }): number =>
    match.status === "waiting" ? 60_000 : (match.deadline_ms ?? 0);
  const [first] = calls.sort((a, b) => time(a) - time(b));
  return first && { code: first.match.code, text: first.text };
});

/** Whether the player has a match with a clock under way, as far as was last heard. */
export const isOnTheClock = computed<boolean>(() =>
  [onPage.value, ...[...followed.value.values()].map(({ live }) => live)].some((live) => {
    const match = live?.match.value;
    return !!match?.clock && match.status === "playing" && mayCall(match);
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
    if (match && mayCall(match)) follow(match.id, match.seq);
  };
}

export function startCalls(): void {
  const refresh = (): void => void takeUpOpenMatches().catch(() => {});
  subscribe({ resume: async () => refresh(), hear: () => {} });
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  // What was followed was one player's.
  effect(() => {
    token.value;
    return () => {
      for (const id of followed.peek().keys()) drop(id, false);
    };
  });
}
