/** Keeping a page as it is through a break. */

import { useRef } from "preact/hooks";
import type { Fetched } from "./use-fetched.ts";

/** Holds on to the last answer when reading it again fails, so that no half-filled form is lost. */
export function useSteady<T>(fetched: Fetched<T>): Fetched<T> {
  const last = useRef<T | undefined>(undefined);
  last.current = fetched.data ?? last.current;
  return { ...fetched, data: last.current };
}
