/** The site's map: its five places, and the place to which each page belongs. */

import type { IconName } from "../ui/Icon.tsx";
import type { Key } from "../words/index.ts";

/** Every first segment of an address, with its place. The rest are the menu's, or a link's. */
export const SECTIONS = {
  "": "play",
  new: "play",
  quick: "play",
  daily: "play",
  join: "play",
  match: "play",
  puzzles: "puzzles",
  tournaments: "tournaments",
  t: "tournaments",
  learn: "learn",
  cards: "learn",
  print: "learn",
  friends: "community",
  clubs: "community",
  c: "community",
  leaders: "community",
  history: "community",
  players: "community",
  inbox: null,
  account: null,
  login: null,
  recover: null,
  reset: null,
  link: null,
  confirm: null,
  unsubscribe: null,
  moderation: null,
  dossier: null,
  reference: null,
} as const;

export type Section = keyof typeof SECTIONS;

export interface Way {
  to: Section;
  name: Key;
  /** A section whose pages are reached through this one. */
  over?: Section;
}

interface Place extends Way {
  icon: IconName;
  /** The row of links over each of its pages. */
  pages?: Way[];
}

export const PLACES: Place[] = [
  { to: "", name: "web-app-play", icon: "lozenge" },
  { to: "puzzles", name: "web-app-puzzles", icon: "target" },
  { to: "tournaments", name: "web-app-tournaments", icon: "cup" },
  {
    to: "learn",
    name: "web-app-learn",
    icon: "book",
    pages: [
      { to: "learn", name: "web-app-rules" },
      { to: "cards", name: "web-app-cards" },
      { to: "print", name: "web-app-print" },
    ],
  },
  {
    to: "friends",
    name: "web-app-community",
    icon: "people",
    pages: [
      { to: "friends", name: "web-app-friends" },
      { to: "clubs", name: "web-app-clubs", over: "c" },
      { to: "leaders", name: "web-app-leaders" },
      { to: "history", name: "web-app-matches" },
    ],
  },
];

export function sectionOf([first = ""]: string[]): Section | undefined {
  const section = first.toLowerCase();
  return Object.hasOwn(SECTIONS, section) ? (section as Section) : undefined;
}

export function placeOf(section: Section | undefined): Place | undefined {
  return PLACES.find(({ to }) => section !== undefined && SECTIONS[to] === SECTIONS[section]);
}
