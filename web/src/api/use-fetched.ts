/** Loading what a page shows. */

import { useEffect, useState } from "preact/hooks";
import { token } from "../state/session.ts";
import { reconnecting } from "./connection.ts";
import { http } from "./http.ts";
import { reason } from "./refusal.ts";
import type { Input, Output, Route } from "./routes.ts";

export interface Fetched<T> {
  data: T | undefined;
  error: string | undefined;
  reload(): void;
}

interface Result {
  asked: string;
  data?: unknown;
  error?: string;
}

/** The signature of `useFetched` checks the call. To check it for every route at once is beyond `tsc`. */
const get = http as (method: "GET", route: string, input: unknown) => Promise<unknown>;

/**
 * Gets `route`, and again after a break, for another player, and every `everyMs` while in view.
 * While `input` is null it gets nothing.
 */
export function useFetched<R extends Route>(
  route: R,
  input: Input<"GET", R> | null,
  everyMs?: number,
): Fetched<Output<"GET", R>>;
export function useFetched(route: string, input: unknown, everyMs?: number): Fetched<unknown> {
  const [result, setResult] = useState<Result | null>(null);
  const [round, setRound] = useState(0);
  const reload = (): void => setRound((n) => n + 1);
  const asked = JSON.stringify([route, input]);

  useEffect(() => {
    if (input === null) return;
    let wanted = true;
    get("GET", route, input).then(
      (data) => wanted && setResult({ asked, data }),
      (error) => wanted && setResult({ asked, error: reason(error) }),
    );
    const timer = everyMs && setInterval(() => document.hidden || reload(), everyMs);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [asked, round, token.value, reconnecting.value]);

  const current = result?.asked === asked ? result : null;
  return { data: current?.data, error: current?.error, reload };
}
