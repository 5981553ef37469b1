/** How Chromium is started. */

import type { LaunchOptions } from "@playwright/test";
import { HOST, onPath } from "./programs.ts";

const WHOLE = ["chromium", "chromium-browser", "google-chrome"];

function launching(...names: string[]): LaunchOptions {
  return {
    executablePath: process.env.LOZENGE_CHROMIUM ?? onPath(...names),
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, "--no-proxy-server", "--disable-gpu"],
  };
}

/** The headless shell where there is one, since it opens a page in a third of the time. */
export const QUICK = launching("chromium-headless-shell", ...WHOLE);

/** The whole browser, which alone shows notifications. */
export const WITH_NOTIFICATIONS = launching(...WHOLE);
