/** The player's preferences on this device. */

import { effect } from "@preact/signals";
import { stored } from "./stored.ts";

export interface Settings {
  theme: "system" | "light" | "dark";
  sound: boolean;
  /** Whether to animate. The system's wish for reduced motion overrides it. */
  motion: boolean;
  /** In Baseball with no other person, whether to allow an action when there is no other answer. */
  autoAllow: boolean;
  /** A language's tag. Empty, or one that this release lacks, follows the browser. */
  language: string;
}

const DEFAULTS: Settings = {
  theme: "system",
  sound: false,
  motion: true,
  autoAllow: false,
  language: "",
};

export const { current: settings, update: changeSettings } = stored("settings", DEFAULTS);

export function mayAnimate(): boolean {
  return settings.peek().motion && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Keeps the root element's attributes, which the styles read, in step with the settings. */
export function applySettings(): void {
  effect(() => {
    document.documentElement.dataset.theme = settings.value.theme;
    document.documentElement.dataset.motion = settings.value.motion ? "on" : "off";
  });
}
