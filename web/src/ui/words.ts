/** Numbers, times and settings in words. */

import type { Clock } from "../api/types.ts";

export function count(n: number, noun: string, plural = `${noun}s`): string {
  return `${n} ${n === 1 ? noun : plural}`;
}

/** A key such as `max_turns` as a label. */
export function titled(key: string): string {
  return key.charAt(0).toUpperCase() + key.slice(1).replace(/[_-]/g, " ");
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
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return hours > 0 ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

export function clockName(clock: Clock | null): string {
  if (!clock) return "No clock";
  if (clock.type === "days") return `${count(clock.days, "day")} a move`;
  const base = clock.base_secs % 60 ? `${clock.base_secs} s` : `${clock.base_secs / 60} min`;
  return clock.increment_secs ? `${base} + ${clock.increment_secs} s` : base;
}

export function day(time: string): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}

export function moment(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
