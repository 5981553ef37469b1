/** The page's connection to the server, which mends itself and renews its subscriptions. */

import { effect, signal, untracked } from "@preact/signals";
import { notifyFailure } from "../state/notice.ts";
import { loseSession, noteBan, setPlayer, token } from "../state/session.ts";
import { Line } from "./line.ts";
import { whenServerAnswers } from "./probe.ts";
import { isPassing, isRefusal } from "./refusal.ts";
import type { Command, ServerMessage } from "./types.ts";

const PROTOCOL_VERSION = 1;
const RETRY_MS = 600;
/** A server that has said no on purpose is left in peace for longer. */
const REFUSED_RETRY_MS = 8000;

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
let stopProbing: (() => void) | undefined;

/** Sends a command as soon as there is a connection, and resolves to its answer. */
export function ask<T extends ServerMessage = ServerMessage>(command: Command): Promise<T> {
  const answer =
    line && greeted
      ? line.ask(command)
      : new Promise<Line>((resolve) => queued.push(resolve)).then((ready) => ready.ask(command));
  return answer as Promise<T>;
}

/** Keeps a subscription alive until the function that this returns is called. */
export function subscribe(subscription: Subscription): (farewell?: Command) => void {
  subscriptions.add(subscription);
  const current = line;
  if (greeted) subscription.resume().catch(() => current?.end());
  return (farewell) => {
    subscriptions.delete(subscription);
    // It is not kept for the next socket, where it could undo a newer subscription.
    if (farewell && greeted) ask(farewell).catch(() => {});
  };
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
    reconnecting.value = false;
  } catch (error) {
    fresh.end();
    if (isRefusal(error, "unauthorized")) loseSession();
    else if (isRefusal(error, "banned")) noteBan(error);
    else if (!isPassing(error)) reconnectIn(REFUSED_RETRY_MS);
    if (isRefusal(error, "limit_reached")) notifyFailure(error);
  }
}

function reconnectIn(ms: number): void {
  stopProbing?.();
  // The random part keeps a restarted server from meeting all its clients at once.
  stopProbing = whenServerAnswers(ms * (0.5 + Math.random() / 2), connect);
}

function connect(): void {
  stopProbing?.();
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
      reconnectIn(RETRY_MS);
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
    if (!line) reconnectIn(0);
  };
  addEventListener("online", hurry);
  addEventListener("offline", () => line?.end());
  document.addEventListener("visibilitychange", hurry);
}
