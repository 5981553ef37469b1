/** Each seat's emblem, which tells seats apart where their colours cannot. */

import type { JSX } from "preact";
import { t } from "../words/index.ts";
import { diamond, disc, star } from "./shapes.ts";

/** Each fits a circle of radius 10. `web-seat-mark` names them. */
const EMBLEMS: string[] = [
  diamond(7.5, 10),
  `${disc(8.5)}M-4.5 0a4.5 4.5 0 1 1 9 0a4.5 4.5 0 1 1-9 0`,
  "M0-10 9 6H-9Z",
  "M-2.8-9H2.8V-2.8H9V2.8H2.8V9H-2.8V2.8H-9V-2.8H-2.8Z",
  "M4-8.5A9.2 9.2 0 1 0 8 5 7.2 7.2 0 0 1 4-8.5Z",
  "M-6.5-6.5H6.5V6.5H-6.5Z",
  star(5, 10.5, 4.5),
  "M-8-7H8V-2H-8ZM-8 2H8V7H-8Z",
];

export function emblemOf(seat: number): string {
  return EMBLEMS[seat] ?? "";
}

export function SeatMark({ seat }: { seat: number }): JSX.Element {
  const label = t("web-seat-mark", { seat: seat + 1 });
  return (
    <svg class={`seat-mark seat-${seat}`} viewBox="-17 -17 34 34" role="img" aria-label={label}>
      <circle r={16} />
      <path d={emblemOf(seat)} />
    </svg>
  );
}
