/** Line icons, and buttons that show only one. */

import type { JSX } from "preact";
import { classes } from "./classes.ts";

const ICONS = {
  bearing: "M18 18 6 6M6 15V6h9",
  bell: "M4 18c2-2 2-4 2-8a6 6 0 0 1 12 0c0 4 0 6 2 8zM10 21h4",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  check: "m4 13 5 5L20 7",
  close: "M6 6l12 12M18 6 6 18",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 3 1 5 4 5M17 6h4c0 3-1 5-4 5M12 15v5M8 20h8",
  even: "M5 9h14M5 15h14",
  first: "M6 5v14M18 5l-8 7 8 7",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  last: "M18 5v14M6 5l8 7-8 7",
  link: "m9 15 6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1",
  lozenge: "m12 2 8 10-8 10-8-10z",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  more: "M4.5 12h1M11.5 12h1M18.5 12h1",
  moves: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l4 5M21 9.5l-4 5",
  next: "m9 5 8 7-8 7",
  pause: "M8 5v14M16 5v14",
  people: "M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M2 21a7 6 0 0 1 14 0M17 5a4 4 0 0 1 0 6M19 16q3 2 3 5",
  play: "M7 4v16l13-8z",
  plus: "M5 12h14M12 5v14",
  previous: "m15 5-8 7 8 7",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  target: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 8l3 4-3 4-3-4z",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
};

export type IconName = keyof typeof ICONS;

/** Those that point along the line of reading, and turn round with it. */
const POINTING: IconName[] = ["first", "last", "moves", "next", "play", "previous", "undo"];

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg
      class={classes("icon", POINTING.includes(name) && "pointing")}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  name: IconName;
  label: string;
  pressed?: boolean;
  onClick(): void;
}

export function IconButton({ name, label, pressed, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={name} />
    </button>
  );
}
