/** What any part of the page can say for or against a reload. Each has its say until it takes it back. */

import { signal } from "@preact/signals";

function tally() {
  const count = signal(0);
  function add(): () => void {
    count.value = count.peek() + 1;
    return () => {
      count.value = count.peek() - 1;
    };
  }
  return [count, add] as const;
}

/** A hold is for what a reload would lose: a request under way, or a secret that is shown once. */
export const [holds, hold] = tally();

/** A part is missing if it should be on the page, and its code could not be fetched. */
export const [missingParts, missPart] = tally();
