/** Loading what a page shows. */

import { useEffect, useState } from "preact/hooks";
import { token } from "../state/session.ts";
import { reconnecting } from "./connection.ts";
import { http } from "./http.ts";
import { reason } from "./refusal.ts";

export interface Fetched<T> {
  data: T | undefined;
  error: string | undefined;
  reload(): void;
}

interface Result<T> {
  path: string;
  data?: T;
  error?: string;
}

/** Gets `path`, and again after a break, for another player, and every `everyMs` while in view. */
export function useFetched<T>(path: string | null, everyMs?: number): Fetched<T> {
  const [result, setResult] = useState<Result<T> | null>(null);
  const [round, setRound] = useState(0);
  const reload = (): void => setRound((n) => n + 1);

  useEffect(() => {
    if (path === null) return;
    let wanted = true;
    http<T>("GET", path).then(
      (data) => wanted && setResult({ path, data }),
      (error) => wanted && setResult({ path, error: reason(error) }),
    );
    const timer = everyMs && setInterval(() => document.hidden || reload(), everyMs);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [path, round, token.value, reconnecting.value]);

  const current = result?.path === path ? result : null;
  return { data: current?.data, error: current?.error, reload };
}
