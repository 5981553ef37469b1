/** A match's state, told in words. */

import type { Match, Options, Schemas } from "../api/types.ts";
import { optionName, optionValue } from "../presets/options.ts";
import { described, presetName, presetOf } from "../state/catalogue.ts";
import { playerName, seatName } from "../ui/Name.tsx";
import { clockName, dayOfReturn, uncapped } from "../ui/words.ts";
import { t } from "../words/index.ts";
import { pausedUntil } from "./holidays.ts";

export function seatNames(match: Match, seats: number[]): string[] {
  return seats.map((seat) => seatName(match, seat));
}

interface Forfeiters {
  who: "you" | "named" | "unknown";
  names: string[];
}

/** Who gave up a seat in this way, if the match knows. */
function whoForfeited(match: Match, how: Schemas["Forfeit"]): Forfeiters {
  const seats = match.players.flatMap(({ seat, forfeit }) => (forfeit === how ? seat : []));
  const isViewer = seats.length === 1 && seats[0] === match.seat;
  return {
    who: isViewer ? "you" : seats.length > 0 ? "named" : "unknown",
    names: seatNames(match, seats),
  };
}

/** Why the match ended. */
export function endingOf(match: Match): string | undefined {
  const [resigners, late] = [whoForfeited(match, "resigned"), whoForfeited(match, "timed_out")];
  const leftEarly = t("web-ending-left", resigners);
  const endings: Record<Schemas["Ending"], string> = {
    played_out: t("web-ending-played-out"),
    resignation: t("web-ending-resignation", resigners),
    time_out: t("web-ending-time-out", late),
    agreement: t("web-ending-agreement"),
    only_bots_left: t("web-ending-only-bots"),
    // Matches that were stored before `left` existed have this ending for a resignation too.
    no_first_move: resigners.names.length > 0 ? leftEarly : t("web-ending-no-first-move", late),
    left: leftEarly,
    no_deal: t("web-ending-no-deal"),
    expired: t("web-ending-expired"),
    deserted: t("web-ending-deserted"),
    declined: t("web-ending-declined"),
    judged: t("web-ending-judged"),
    operator: t("web-ending-operator"),
    unknown: t("web-ending-unknown"),
  };
  return match.ending ? (endings[match.ending] ?? endings.unknown) : undefined;
}

/** The result in a few words, for whoever has `seat`. */
export function verdict(
  match: Match,
  seat = match.seat,
  tense: "present" | "past" = "present",
): string {
  const { winners } = match;
  if (!winners) return t("web-verdict-aborted");
  if (winners.length === 0) return t("web-verdict-not-won");
  const count = winners.length;
  if (count > 1 && count === match.seats) return t("web-verdict-drawn");
  if (seat !== null && winners.includes(seat)) return t("web-verdict-yours", { tense, count });
  return t("web-verdict-theirs", { tense, count, names: seatNames(match, winners) });
}

/** The preset's name, or else the options that do not have their default, as short phrases. */
export function rulesTerms(played: {
  game: string;
  preset?: string | null;
  options: Options;
}): string[] {
  const preset = presetOf(played);
  if (preset) return [presetName(preset)];
  return (described(played.game)?.options ?? []).flatMap(({ name, default: usual }) => {
    const value = played.options[name] ?? null;
    if (value === (usual ?? null) || (value === false && !usual)) return [];
    return value === true
      ? optionName(name)
      : t("web-term-option", {
          option: optionName(name),
          value: uncapped(optionValue(String(value))),
        });
  });
}

/** How a match is set up, as short phrases. */
export function termsOf(match: Match): string[] {
  const paused = pausedUntil(match);
  const flags = [
    paused && t("web-term-paused", { day: dayOfReturn(paused) }),
    match.organiser && t("web-term-organiser", { name: playerName(match.organiser) }),
    match.rated && t("web-term-rated"),
    match.clock && clockName(match.clock),
    match.practice && t("web-term-practice"),
    match.private && !match.practice && t("web-term-private"),
    match.chat === "seats" && t("web-term-chat-seats"),
    match.chat === "off" && t("web-term-chat-off"),
    match.deal !== "random" && t("web-term-deal", { deal: match.deal }),
    match.assisted && !match.practice && t("web-term-assisted"),
  ];
  return [...rulesTerms(match), ...flags.filter((flag) => typeof flag === "string")];
}
