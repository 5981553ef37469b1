/** Whether the page could reload just now, and the player lose nothing by it. */

import { computed, effect } from "@preact/signals";
import { route } from "../app/router.ts";
import { isOnTheClock, onPage } from "../match/calls.ts";
import { holds } from "./holds.ts";

/** So long after a touch or a key, the next may be on its way. */
const QUIET_MS = 3000;
/** Pages that begin something as they open: a search for a rival, or the use of a link's one code. */
const ACTING = ["quick", "link", "confirm", "reset", "unsubscribe"];
// not-words: a selector
const CONTROLS = "main :is(button, input, select, textarea, [role=button])";

/** The controls that have been used on this page. */
const used = new Set<Element>();
let touchedAt = 0;

function hasText(control: Element): boolean {
  const field = control as HTMLInputElement;
  // Of all controls, only those that take text have a caret.
  return field.isConnected && typeof field.selectionStart === "number" && field.value !== "";
}

/** A page that `isBroken` lacks a part, and is of no use as it is. */
export function isAtLeisure(isBroken: boolean): boolean {
  if (holds.peek() > 0 || document.querySelector("dialog[open]")) return false;
  const isBusy = isOnTheClock.peek() || Date.now() < touchedAt + QUIET_MS;
  const live = onPage.peek();
  // What a control has led to, such as a filled form or a token shown once, lasts until the next page.
  if (!live)
    return !used.size && (isBroken || !(isBusy || ACTING.includes(route.peek().parts[0] ?? "")));
  // A match is all on the server.
  const match = live.match.peek();
  const mayStartClock = match?.status === "waiting" && match.clock?.type === "live";
  return !(isBusy || mayStartClock || live.pending.peek() || [...used].some(hasText));
}

export function watchLeisure(): void {
  const note = ({ type, target }: Event): void => {
    touchedAt = Date.now();
    // A finger that only scrolls comes down, and never up.
    const isUse = type !== "pointerdown" && type !== "wheel" && target instanceof Element;
    const control = isUse && target.closest(CONTROLS);
    if (control) used.add(control);
  };
  for (const event of ["pointerdown", "pointerup", "wheel", "click", "keydown", "input"])
    addEventListener(event, note, { capture: true, passive: true });
  const page = computed(() => route.value.parts.join("/"));
  effect(() => {
    page.value;
    used.clear();
  });
}
