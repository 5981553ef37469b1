/** Acting and undoing, after which whatever shows their effects is read again. */

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { http } from "../api/http.ts";
import type { Schemas } from "../api/types.ts";
import type { Fetched } from "../api/use-fetched.ts";
import { useSteady } from "../api/use-steady.ts";
import { notify } from "../state/notice.ts";
import { t } from "../words/index.ts";

const deeds = signal(0);

async function log(request: Promise<unknown>): Promise<void> {
  // One whose answer is lost may have been done all the same.
  await request.finally(() => deeds.value++);
  notify(t("web-act-done"));
}

export function act(body: Schemas["NewAct"]): Promise<void> {
  return log(http("POST", "/api/v1/moderation/acts", { body }));
}

export function undo(id: string, reason: string): Promise<void> {
  const input = { path: { id }, body: { reason } };
  return log(http("POST", "/api/v1/moderation/acts/{id}/undo", input));
}

/** Keeps `fetched` up to date with what this page does. */
export function useCurrent<T>(fetched: Fetched<T>): Fetched<T> {
  const [count, first] = [deeds.value, useRef(deeds.peek())];
  useEffect(() => {
    if (count !== first.current) fetched.reload();
  }, [count]);
  return useSteady(fetched);
}
