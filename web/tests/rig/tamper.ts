/** Changing what the server says, for a test of what no real one would. */

import type { Page } from "@playwright/test";

/** Calls `meet` for each object in a piece of JSON, the innermost first. */
// biome-ignore lint/suspicious/noExplicitAny: it is whatever the server sent.
export function walk(json: string, meet: (part: any) => void): string {
  const met = JSON.parse(json, (_, part) => {
    if (typeof part === "object" && part !== null) meet(part);
    return part;
  });
  return JSON.stringify(met);
}

/** Reloads the page behind a socket that changes what the server says. */
export async function tamper(page: Page, change: Parameters<typeof walk>[1]): Promise<void> {
  await page.routeWebSocket(/\/ws\b/, (socket) => {
    socket.connectToServer().onMessage((message) => socket.send(walk(String(message), change)));
  });
  await page.reload();
}
