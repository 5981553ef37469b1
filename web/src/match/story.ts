/** A match's log and its state, told in words. */

import type { Entry, GameEvent, Match, Schemas } from "../api/types.ts";
import { seatName } from "../ui/Name.tsx";
import { clockName, titled, uncapped } from "../ui/words.ts";

export function eventOf(entry: Entry | undefined): GameEvent | undefined {
  return entry?.type === "moved" ? entry.event : undefined;
}

/** The entries worth telling, without the moves that were taken back. */
export function standing(entries: Entry[]): Entry[] {
  let told: Entry[] = [];
  for (const entry of entries) {
    if (entry.type === "took_back")
      told = told.filter((old) => (eventOf(old)?.ply ?? -1) < entry.ply);
    if (entry.type === "started") told = [];
    if (entry.type === "moved" || (entry.text && entry.type !== "nonce_given")) told.push(entry);
  }
  return told;
}

/** An event's words as they follow the mover's name. A lone player needs no naming. */
export function deed(match: Match, { text }: GameEvent): string {
  return match.seats > 1 ? uncapped(text) : text;
}

export function tellMove(match: Match, event: GameEvent): string {
  return match.seats > 1 ? `${seatName(match, event.seat)} ${deed(match, event)}` : event.text;
}

export function tell(match: Match, entry: Entry): string {
  const event = eventOf(entry);
  return event ? tellMove(match, event) : (entry.text ?? "");
}

const ENDINGS: Partial<Record<Schemas["Ending"], string>> = {
  resignation: "By resignation.",
  time_out: "On time.",
  agreement: "By agreement.",
  only_bots_left: "Only bots were left.",
  no_first_move: "Someone never made a first move.",
  expired: "The lobby went unused.",
  deserted: "Everyone left the lobby.",
  operator: "The operator ended it.",
};

export function endingOf(match: Match): string | undefined {
  return match.ending ? ENDINGS[match.ending] : undefined;
}

/** The result in a few words, for whoever has `seat`. */
export function verdict(match: Match, seat = match.seat): string {
  const { winners } = match;
  if (!winners) return "Aborted";
  if (winners.length === 0) return "Not won";
  if (winners.length > 1 && winners.length === match.seats) return "Drawn";
  if (seat !== null && winners.includes(seat))
    return winners.length > 1 ? "You share the win" : "You win";
  const names = new Intl.ListFormat("en-GB").format(
    winners.map((winner) => seatName(match, winner)),
  );
  return `${names} ${winners.length > 1 ? "win" : "wins"}`;
}

/** How a match is set up, as short phrases. Options that have their default are left out. */
export function termsOf(match: Match, game: Schemas["Description"] | undefined): string[] {
  const options = (game?.options ?? []).flatMap(({ name, default: usual }) => {
    const value = match.options[name] ?? null;
    if (value === (usual ?? null)) return [];
    return value === true ? titled(name) : `${titled(name)}: ${value}`;
  });
  const flags = [
    match.rated && "Rated",
    match.clock && clockName(match.clock),
    match.private && "Private",
    match.deal !== "random" && `${titled(match.deal)} deal`,
    match.assisted && "Assisted",
  ];
  return [...flags.filter((flag) => typeof flag === "string"), ...options];
}
