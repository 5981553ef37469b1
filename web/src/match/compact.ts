/** Whether the screen is too small for anything to stand beside the table. */

import { signal } from "@preact/signals";

const QUERY = matchMedia("(width < 56rem) or (height < 30rem)");

export const compact = signal(QUERY.matches);

QUERY.addEventListener("change", () => {
  compact.value = QUERY.matches;
});
