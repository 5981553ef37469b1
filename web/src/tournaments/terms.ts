/** A tournament's settings and progress, in words. */

import type { TournamentInfo } from "../api/types.ts";
import { uiOf } from "../games/index.ts";
import { presetName, presetOf } from "../state/catalogue.ts";
import { clockName } from "../ui/words.ts";
import { t } from "../words/index.ts";

export const UNITS = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 };

function span(seconds: number): string {
  if (seconds % UNITS.days === 0) return t("web-span-days", { count: seconds / UNITS.days });
  if (seconds % UNITS.hours === 0) return t("web-span-hours", { count: seconds / UNITS.hours });
  return seconds % UNITS.minutes === 0
    ? t("web-span-minutes", { count: seconds / UNITS.minutes })
    : t("web-span-seconds", { count: seconds });
}

/** Points for a message, to two places at most. */
export function figure(points: number): number {
  return Math.round(points * 100) / 100;
}

/** The format as players know it: a Swiss for one seat pairs nobody. */
export function formatOf({ format, seats }: Pick<TournamentInfo, "format" | "seats">): string {
  return format === "swiss" && seats === 1 ? "race" : format;
}

export function gameAndFormat(info: TournamentInfo): string[] {
  const game = uiOf(info.game).name;
  const preset = presetOf(info);
  return [
    game,
    ...(preset ? [presetName(preset)] : []),
    t("web-format", { format: formatOf(info) }),
  ];
}

export function termsOf(info: TournamentInfo): string[] {
  const { format, rounds, best_of, seats, limit_seconds: limit } = info;
  const terms = [
    format !== "knockout" && rounds && t("web-events-rounds", { rounds }),
    best_of > 1 && t("web-events-best-of", { count: best_of }),
    seats > 2 && t("web-events-seats", { seats }),
    seats > 1 && info.duplicate && t("web-events-duplicate"),
    limit && (format === "arena" ? span(limit) : t("web-events-limit", { time: span(limit) })),
    clockName(info.clock),
    info.rated && t("web-term-rated"),
  ];
  return [...gameAndFormat(info), ...terms.filter((term) => typeof term === "string")];
}

export function progressOf({ status, format, round, rounds }: TournamentInfo): string {
  if (status !== "playing" || format === "arena") return t("web-events-state", { status });
  return rounds ? t("web-events-round-of", { round, rounds }) : t("web-events-round", { round });
}
