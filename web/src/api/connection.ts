/** The page's connection to the server, which mends itself and renews its subscriptions. */

import { effect, signal, untracked } from "@preact/signals";
import { notifyFailure } from "../state/notice.ts";
import { setPlayer, setSession, token } from "../state/session.ts";
import { Line } from "./line.ts";
import { isRefusal } from "./refusal.ts";
import type { Command, ServerMessage } from "./types.ts";

const PROTOCOL_VERSION = 1;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

export interface Subscription {
  /** Subscribes on a fresh socket, and resolves once up to date. A rejection starts over. */
  resume(): Promise<void>;
  hear(message: ServerMessage): void;
}

/** True from a break until every subscription has caught up again. */
export const reconnecting = signal(false);

const subscriptions = new Set<Subscription>();
let line: Line | null = null;
let greeted = false;
let queued: ((line: Line) => void)[] = [];
let failures = 0;
let retry: number | undefined;

/** Sends a command as soon as there is a connection, and resolves to its answer. */
export function ask<T extends ServerMessage = ServerMessage>(command: Command): Promise<T> {
  const answer =
    line && greeted
      ? line.ask(command)
      : new Promise<Line>((resolve) => queued.push(resolve)).then((ready) => ready.ask(command));
  return answer as Promise<T>;
}

/** Keeps a subscription alive until the function that this returns is called. */
export function subscribe(subscription: Subscription): () => void {
  subscriptions.add(subscription);
  const current = line;
  if (greeted) subscription.resume().catch(() => current?.end());
  return () => subscriptions.delete(subscription);
}

async function greet(fresh: Line): Promise<void> {
  try {
    const hello: Command = { type: "hello", version: PROTOCOL_VERSION, token: token.peek() };
    const welcome = await fresh.ask(hello);
    if (welcome.type === "welcome" && welcome.player) setPlayer(welcome.player);
    greeted = true;
    const resumed = [...subscriptions].map((subscription) => subscription.resume());
    for (const send of queued) send(fresh);
    queued = [];
    await Promise.all(resumed);
    failures = 0;
    reconnecting.value = false;
  } catch (error) {
    if (isRefusal(error, "unauthorized", "banned", "limit_reached")) notifyFailure(error);
    if (isRefusal(error, "unauthorized", "banned")) setSession(null);
    fresh.end();
  }
}

function connect(): void {
  clearTimeout(retry);
  const old = line;
  const fresh: Line = new Line({
    opened: () => greet(fresh),
    heard(message) {
      for (const subscription of subscriptions) subscription.hear(message);
    },
    ended() {
      if (line !== fresh) return;
      line = null;
      greeted = false;
      reconnecting.value = true;
      // The random part keeps a restarted server from meeting all its clients at once.
      const wait = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
      retry = window.setTimeout(connect, wait * (0.5 + Math.random() / 2));
    },
  });
  line = fresh;
  greeted = false;
  old?.end();
}

export function startConnection(): void {
  // A socket speaks for one token, so a new one takes a new socket.
  effect(() => {
    token.value;
    untracked(connect);
  });
  const hurry = (): void => {
    if (!line) connect();
  };
  addEventListener("online", hurry);
  addEventListener("offline", () => line?.end());
  document.addEventListener("visibilitychange", hurry);
}
