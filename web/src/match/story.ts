/** A match's state, told in words. */

import type { Match, Schemas } from "../api/types.ts";
import { seatName } from "../ui/Name.tsx";
import { clockName, titled } from "../ui/words.ts";

export function seatNames(match: Match, seats: number[]): string {
  return new Intl.ListFormat("en-GB").format(seats.map((seat) => seatName(match, seat)));
}

/** Who gave up a seat in this way, if the match knows. */
function whoForfeited(match: Match, how: Schemas["Forfeit"]): string | undefined {
  const seats = match.players.flatMap(({ seat, forfeit }) => (forfeit === how ? seat : []));
  if (seats.length === 1 && seats[0] === match.seat) return "You";
  return seatNames(match, seats) || undefined;
}

/** Why the match ended. */
export function endingOf(match: Match): string | undefined {
  const [resigner, late] = [whoForfeited(match, "resigned"), whoForfeited(match, "timed_out")];
  const leftEarly = `${resigner ?? "Someone"} left before play was under way.`;
  const endings: Record<Schemas["Ending"], string> = {
    played_out: "It was played to its end.",
    resignation: `${resigner ?? "Someone"} resigned.`,
    time_out: `${late ?? "Someone"} ran out of time.`,
    agreement: "A draw was agreed.",
    only_bots_left: "Only bots were left in it.",
    // Matches that were stored before `left` existed have this ending for a resignation too.
    no_first_move: resigner ? leftEarly : `${late ?? "Someone"} made no first move in time.`,
    left: leftEarly,
    no_deal: "No deal that can be won was found.",
    expired: "The lobby went unused.",
    deserted: "Everyone left the lobby.",
    operator: "The operator ended it.",
    unknown: "The server ended it.",
  };
  return match.ending ? (endings[match.ending] ?? endings.unknown) : undefined;
}

/** The result in a few words, for whoever has `seat`. */
export function verdict(match: Match, seat = match.seat): string {
  const { winners } = match;
  if (!winners) return "Aborted";
  if (winners.length === 0) return "Not won";
  if (winners.length > 1 && winners.length === match.seats) return "Drawn";
  if (seat !== null && winners.includes(seat))
    return winners.length > 1 ? "You share the win" : "You win";
  return `${seatNames(match, winners)} ${winners.length > 1 ? "win" : "wins"}`;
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
