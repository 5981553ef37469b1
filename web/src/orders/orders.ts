/** The orders that the player has left at a table. */

import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { reconnecting } from "../api/connection.ts";
import { http } from "../api/http.ts";
import type { Schemas } from "../api/types.ts";
import type { LiveMatch } from "../match/live.ts";

type Given = Schemas["Orders"];

export class Orders {
  readonly given = signal<Given | null>(null);

  readonly #live: LiveMatch;
  /** The match's `seq` when `given` was asked for. */
  #readAt = 0;
  /** One request at a time, so that each change is made to the outcome of the last. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(live: LiveMatch) {
    this.#live = live;
  }

  readonly reread = (): void => {
    this.#inTurn(() => this.#read()).catch(() => {});
  };

  stand(standing: string | null): Promise<void> {
    return this.#change(() => ({ standing }));
  }

  plan(move: string): Promise<void> {
    return this.#change(({ moves }) => ({ moves: [...moves, move] }));
  }

  /** Withdraws the planned move at `index` and those after it, which were planned to follow it. */
  cutAt(index: number): Promise<void> {
    return this.#change(({ moves }) => ({ moves: moves.slice(0, index) }));
  }

  #change(change: (given: Given) => Partial<Given>): Promise<void> {
    return this.#inTurn(async () => {
      const given = this.given.peek() ?? (await this.#read());
      // By `seq` the server refuses a plan that it has played from since, so no move is played twice.
      const seq = given.moves.length > 0 ? this.#readAt : this.#live.match.peek()?.seq;
      const body = { ...given, ...change(given), seq };
      try {
        await this.#take((path) => http("PUT", "/api/v1/matches/{match}/orders", { path, body }));
      } catch (error) {
        this.reread();
        throw error;
      }
    });
  }

  #read(): Promise<Given> {
    return this.#take((path) => http("GET", "/api/v1/matches/{match}/orders", { path }));
  }

  async #take(request: (path: { match: string }) => Promise<Given>): Promise<Given> {
    const { id = "", seq = 0 } = this.#live.match.peek() ?? {};
    const given = await request({ match: id });
    this.#readAt = seq;
    this.given.value = given;
    return given;
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}

/** The viewer's orders, if `wanted`. Play uses up planned moves, and another device may change any. */
export function useOrders(live: LiveMatch, wanted: boolean): Orders | null {
  const orders = useMemo(() => (wanted ? new Orders(live) : null), [live, wanted]);
  const planned = orders?.given.value?.moves.length ? live.match.value?.ply : undefined;
  useEffect(() => {
    if (!orders || reconnecting.value) return;
    orders.reread();
    addEventListener("focus", orders.reread);
    return () => removeEventListener("focus", orders.reread);
  }, [orders, planned, reconnecting.value]);
  return orders;
}
