/** Numbers, times and settings in words. */

import type { Clock } from "../api/types.ts";
import { t } from "../words/index.ts";

/** A key such as `max_turns` as a label. */
export function titled(key: string): string {
  return capped(key.replace(/[_-]/g, " "));
}

export function capped(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A sentence made fit to follow its subject. */
export function uncapped(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

export function signed(n: number): string {
  return n < 0 ? `−${-n}` : `+${n}`;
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
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}

/** The day on which a holiday ends. It is the same day for all, and never far off. */
export function dayOfReturn(day: string): string {
  const format = { day: "numeric", month: "short", timeZone: "UTC" } as const;
  return new Date(day).toLocaleDateString(undefined, format);
}

export function moment(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
