/** The arrow keys that step through moves, which run the way that the page is read. */

import { isMirrored } from "../words/index.ts";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function stepOf({ key, altKey }: KeyboardEvent): number {
  const step = altKey ? 0 : (STEPS[key] ?? 0);
  return isMirrored() ? -step : step;
}
