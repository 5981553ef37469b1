/** Line icons, and buttons that show only one. */

import type { JSX } from "preact";

const ICONS = {
  bearing: "M18 18 6 6M6 15V6h9",
  bell: "M4 18c2-2 2-4 2-8a6 6 0 0 1 12 0c0 4 0 6 2 8zM10 21h4",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  check: "m4 13 5 5L20 7",
  close: "M6 6l12 12M18 6 6 18",
  even: "M5 9h14M5 15h14",
  first: "M6 5v14M18 5l-8 7 8 7",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  last: "M18 5v14M6 5l8 7-8 7",
  link: "m9 15 6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  more: "M4.5 12h1M11.5 12h1M18.5 12h1",
  moves: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l4 5M21 9.5l-4 5",
  next: "m9 5 8 7-8 7",
  pause: "M8 5v14M16 5v14",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21a8 6 0 0 1 16 0",
  play: "M7 4v16l13-8z",
  plus: "M5 12h14M12 5v14",
  previous: "m15 5-8 7 8 7",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
};

type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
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
