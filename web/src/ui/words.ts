/** Numbers, times and settings in words. */

import type { Clock } from "../api/types.ts";
import { words } from "../words/bundle.ts";
import { isolated, t } from "../words/index.ts";

/** A key such as `max_turns` as a label. */
export function titled(key: string): string {
  return capped(key.replace(/[_-]/g, " "));
}

/** Text with a capital, unless it begins with notation such as `n4`. */
export function capped(text: string): string {
  return text.replace(/^\p{Ll}(?!\d)/u, (first) => first.toLocaleUpperCase(words.value.locale));
}

/** A sentence made fit to follow its subject. One that begins with a card, such as K♠, stays as it is. */
export function uncapped(text: string): string {
  return text.replace(/^\p{Lu}(?=[\p{Ll} ])/u, (first) =>
    first.toLocaleLowerCase(words.value.locale),
  );
}

function number(n: number, format: Intl.NumberFormatOptions): string {
  const text = n.toLocaleString(words.value.locale, { useGrouping: false, ...format });
  return text.replace("-", "−");
}

/** Points and tie-breaks, to two places at most. */
export function decimal(n: number): string {
  return number(n, { maximumFractionDigits: 2 });
}

export function signed(n: number): string {
  return isolated(number(n || 0, { signDisplay: "always" }));
}

/** A share from 0 to 1, or a change in one. */
export function percentage(share: number, isChange = false): string {
  const whole = Math.round(share * 100) / 100 || 0;
  return isolated(number(whole, { style: "percent", signDisplay: isChange ? "always" : "auto" }));
}

export function duration(ms: number): string {
  const seconds = Math.ceil(Math.max(ms, 0) / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  const two = (n: number): string => String(n % 60).padStart(2, "0");
  if (hours >= 24)
    return t("web-days-and-hours", { days: Math.floor(hours / 24), hours: hours % 24 });
  return hours > 0 ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

export function clockName(clock: Clock | null): string {
  if (!clock) return t("web-clock-none");
  if (clock.type === "days") return t("web-clock-days", { days: clock.days });
  const { base_secs: seconds, increment_secs: increment } = clock;
  return seconds % 60
    ? t("web-clock-seconds", { seconds, increment })
    : t("web-clock-minutes", { minutes: seconds / 60, increment });
}

export function day(time: string): string {
  return new Date(time).toLocaleDateString(words.value.locale, { dateStyle: "medium" });
}

/** The day on which a holiday ends. It is the same day for all, and never far off. */
export function dayOfReturn(day: string): string {
  const format = { day: "numeric", month: "short", timeZone: "UTC" } as const;
  return new Date(day).toLocaleDateString(words.value.locale, format);
}

export function moment(time: string): string {
  return new Date(time).toLocaleString(words.value.locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

export function timeOfDay(time: string | number): string {
  return new Date(time).toLocaleTimeString(words.value.locale, { timeStyle: "short" });
}
