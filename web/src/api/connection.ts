/** The page's connection to the server, which mends itself and renews its subscriptions. */

import { effect, signal, untracked } from "@preact/signals";
import { hold } from "../install/holds.ts";
import { notifyFailure } from "../state/notice.ts";
import { loseSession, noteBan, setPlayer, token } from "../state/session.ts";
import { Line, type LineEvents } from "./line.ts";
import { whenServerAnswers } from "./probe.ts";
import { isPassing, isRefusal } from "./refusal.ts";
import type { Command, ServerMessage } from "./types.ts";

const PROTOCOL_VERSION = 1;
const RETRY_MS = 600;
/** A server that has said no on purpose is left in peace for longer. */
const REFUSED_RETRY_MS = 8000;
/** How long a socket stays open after a move to another, so that no node sees the player leave. */
const OVERLAP_MS = 1000;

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
/** The last match whose node was tried, the socket on its way there, and the one left behind. */
let toward: string | null = null;
let next: Line | null = null;
let left: Line | null = null;

/** Sends a command as soon as there is a connection, and resolves to its answer. */
export function ask<T extends ServerMessage = ServerMessage>(command: Command): Promise<T> {
  // The command may say that the player has left the table.
  left?.end();
  const answer =
    line && greeted
      ? line.ask(command)
      : new Promise<Line>((resolve) => queued.push(resolve)).then((ready) => ready.ask(command));
  const release = hold();
  answer.then(release, release);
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

function hello(fresh: Line): Promise<ServerMessage> {
  return fresh.ask({ type: "hello", version: PROTOCOL_VERSION, token: token.peek() });
}

function resumeAll(): Promise<unknown> {
  return Promise.all([...subscriptions].map((subscription) => subscription.resume()));
}

async function greet(fresh: Line): Promise<void> {
  try {
    const welcome = await hello(fresh);
    if (welcome.type === "welcome" && welcome.player) setPlayer(welcome.player);
    greeted = true;
    const resumed = resumeAll();
    for (const send of queued) send(fresh);
    queued = [];
    await resumed;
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

function open(opened: (fresh: Line) => void, match?: string): Line {
  const events: LineEvents = {
    opened: () => opened(fresh),
    heard(message) {
      if (line === fresh) for (const subscription of subscriptions) subscription.hear(message);
    },
    ended() {
      if (next === fresh) next = null;
      if (line !== fresh) return;
      line = null;
      greeted = false;
      reconnecting.value = true;
      reconnectIn(RETRY_MS);
    },
  };
  const fresh = new Line(events, match);
  return fresh;
}

/** This socket names no match, since that could lead back to a node that has frozen. */
function connect(): void {
  stopProbing?.();
  const old = line;
  line = open(greet);
  greeted = false;
  toward = null;
  old?.end();
}

/**
 * Moves to a socket that names `match`, so that a proxy can bring its players to one node. The
 * socket in use serves until the new one is welcomed and no answer is owed, so nobody sees a break.
 */
export function gatherAt(match: string): void {
  const old = line;
  if (!old || !greeted || toward === match) return;
  toward = match;
  const move = async (fresh: Line): Promise<void> => {
    await hello(fresh);
    while (old.awaitsAnswer) await old.ask({ type: "ping" });
    if (line !== old || next !== fresh) return fresh.end();
    line = fresh;
    next = null;
    const resumed = resumeAll();
    left = old;
    await resumed.finally(() => setTimeout(() => old.end(), OVERLAP_MS));
  };
  next?.end();
  next = open((fresh) => move(fresh).catch(() => fresh.end()), match);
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
