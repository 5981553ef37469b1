/** One gesture does one thing, on every page: no control needs to look out for a second tap. */

import { useEffect, useState } from "preact/hooks";
import { classes } from "./classes.ts";

/** The two halves of a double tap are less than this apart. */
const SETTLE_MS = 400;

// not-words: a selector.
const CONTROLS = "a, button, summary, [data-spot], [data-fine]";

/** Controls inside `data-repeats`, such as a replay's steps, are meant to be pressed in a run. */
function actsOnce({ target }: Event): boolean {
  return (
    target instanceof Element && !!target.closest(CONTROLS) && !target.closest("[data-repeats]")
  );
}

/**
 * Covers the place of a tap for a moment, so that a second one reaches neither the same control nor
 * whatever has taken its place. Inside `data-fine` the controls are close, and the cover is small.
 */
function shield(event: MouseEvent): void {
  if (event.detail === 0 || !actsOnce(event)) return;
  const cover = document.createElement("div");
  cover.className = classes("shield", (event.target as Element).closest("[data-fine]") && "fine");
  cover.style.left = `${event.clientX}px`;
  cover.style.top = `${event.clientY}px`;
  // The focus stays where the first tap put it.
  cover.onmousedown = (press) => press.preventDefault();
  document.body.append(cover);
  setTimeout(() => cover.remove(), SETTLE_MS);
}

function ignoreHeldKey(event: KeyboardEvent): void {
  if (!event.repeat || (event.key !== "Enter" && event.key !== " ") || !actsOnce(event)) return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardGestures(): void {
  addEventListener("click", shield, true);
  addEventListener("keydown", ignoreHeldKey, true);
}

/** False for a moment after `appeared` turns true, while a press is still meant for what was there. */
export function useSettled(appeared: boolean): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    setSettled(false);
    const timer = appeared ? setTimeout(() => setSettled(true), SETTLE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [appeared]);
  return settled || !appeared;
}
