/** One WebSocket, from its opening to its end: it pairs answers with commands and notices silence. */

import { Refusal, Unanswered } from "./refusal.ts";
import { urlOf } from "./routes.ts";
import type { Command, ServerMessage } from "./types.ts";

/** A phone that changes network leaves a socket that looks open, so silence has to be tested. */
const PING_AFTER_MS = 5000;
const DEAD_AFTER_MS = 10_000;

interface Waiter {
  resolve(answer: ServerMessage): void;
  reject(error: Error): void;
}

export interface LineEvents {
  opened(): void;
  heard(message: ServerMessage): void;
  ended(): void;
}

export class Line {
  readonly #socket: WebSocket;
  readonly #waiters = new Map<number, Waiter>();
  readonly #events: LineEvents;
  #nextId = 1;
  #timer: number | undefined;
  #ended = false;

  /** `match` is a hint, by which a proxy can send all of that match's sockets to one node. */
  constructor(events: LineEvents, match?: string) {
    const url = urlOf("/api/v1/ws").replace(/^http/, "ws");
    this.#socket = new WebSocket(match ? `${url}?match=${match}` : url);
    this.#events = events;
    this.#socket.onopen = () => events.opened();
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.end();
    this.#endUnlessHeard();
  }

  get awaitsAnswer(): boolean {
    return this.#waiters.size > 0;
  }

  ask(command: Command): Promise<ServerMessage> {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.reject(new Unanswered());
    const id = this.#nextId++;
    this.#socket.send(JSON.stringify({ id, ...command }));
    return new Promise((resolve, reject) => this.#waiters.set(id, { resolve, reject }));
  }

  end(): void {
    if (this.#ended) return;
    this.#ended = true;
    clearTimeout(this.#timer);
    this.#socket.onopen = this.#socket.onmessage = null;
    this.#socket.close();
    this.#events.ended();
    for (const waiter of this.#waiters.values()) waiter.reject(new Unanswered());
  }

  #receive(message: ServerMessage): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.ask({ type: "ping" }).catch(() => {});
      this.#endUnlessHeard();
    }, PING_AFTER_MS);

    const id = "id" in message ? (message.id ?? null) : null;
    if (id === null) {
      this.#events.heard(message);
      return;
    }
    const waiter = this.#waiters.get(id);
    this.#waiters.delete(id);
    if (message.type === "error") waiter?.reject(new Refusal(message.problem));
    else waiter?.resolve(message);
  }

  #endUnlessHeard(): void {
    this.#timer = window.setTimeout(() => this.end(), DEAD_AFTER_MS);
  }
}
