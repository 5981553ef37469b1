/** The way of a peg, a runner or a card across the table, hop by hop. */

import { mayAnimate } from "../state/settings.ts";
import type { Point } from "../ui/shapes.ts";

const HOP_MS = 190;
const LONGEST_MS = 1300;

/** Brings an element that is drawn at the last of `stops` there by way of the others. */
export function travel(element: Element, stops: Point[], riseMs = 0): void {
  const end = stops.at(-1);
  if (!end || !mayAnimate()) return;
  const frame = ({ x, y }: Point, scale: number): Keyframe => ({
    transform: `translate(${x - end.x}px, ${y - end.y}px) scale(${scale})`,
  });
  const frames = stops.flatMap((stop, i) => {
    const next = stops[i + 1];
    if (!next) return [frame(stop, 1)];
    const midway = { x: (stop.x + next.x) / 2, y: (stop.y + next.y) / 2 };
    return [
      { ...frame(stop, riseMs ? 1.2 : 1), easing: "ease-in" },
      { ...frame(midway, 1.35), easing: "ease-out" },
    ];
  });
  // A revival has one stop, and the peg drops onto it.
  if (stops.length === 1) frames.unshift({ ...frame(end, 3), opacity: 0 });
  for (const running of element.getAnimations()) running.cancel();
  const duration = Math.min(HOP_MS * Math.max(stops.length - 1, 1.2), LONGEST_MS);
  element.animate(frames, { duration, delay: riseMs, fill: "backwards" });
}
