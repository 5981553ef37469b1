/** Players and matches made through the API, for tests that are about something else. */

import type { BrowserContextOptions, Page } from "@playwright/test";
import type { Match, Session } from "../../src/api/types.ts";
import type { Server } from "./programs.ts";

export const PASSWORD = "correct horse";

export function guest(server: Server, name: string): Promise<Session> {
  return server.api("guests", { name });
}

export async function member(server: Server, name: string): Promise<Session> {
  const { token } = await guest(server, name);
  return { token, player: await server.api("me/register", { password: PASSWORD }, token) };
}

/** A browser profile in which `session` is stored. */
export function as(server: Pick<Server, "url">, session: Session): BrowserContextOptions {
  const value = JSON.stringify({ version: 1, data: { session } });
  const localStorage = [{ name: "lozenge:/:session", value }];
  const origin = new URL(server.url).origin;
  return { storageState: { cookies: [], origins: [{ origin, localStorage }] } };
}

/** A match of Combat, in which everyone has moved once. */
export async function begun(server: Server, people: Session[], terms: object = {}): Promise<Match> {
  const request = { game: "combat", seats: people.length, seating: "in_order", ...terms };
  const { code } = await server.api("matches", request, people[0].token);
  for (const { token } of people.slice(1)) await server.api(`matches/${code}/join`, {}, token);
  for (const _ of people) await moveOnce(server, code, people);
  return server.api(`matches/${code}`, undefined, people[0].token);
}

/** Makes the first legal move for whichever of `people` is to move. */
export async function moveOnce(server: Server, code: string, people: Session[]): Promise<void> {
  for (const { token } of people) {
    const { ply, legal } = await server.api(`matches/${code}`, undefined, token);
    if (legal.length > 0)
      return server.api(`matches/${code}/moves`, { ply, move: legal[0] }, token);
  }
  throw new Error("none of them is to move");
}

/** Follows the hints to the end of a match against bots. */
export async function playByHints(server: Server, code: string, { token }: Session): Promise<void> {
  for (;;) {
    const { status, legal } = await server.api(`matches/${code}`, undefined, token);
    if (status === "finished") return;
    if (legal.length === 0) continue;
    const hint = await server.api(`matches/${code}/hint`, {}, token);
    await server.api(`matches/${code}/moves`, hint, token);
  }
}

/** A match that the first of `people` wins, because the others resign, the last of them first. */
export async function played(
  server: Server,
  people: Session[],
  terms: object = {},
): Promise<Match> {
  const { code } = await begun(server, people, terms);
  for (const { token } of people.slice(1).reverse())
    await server.api(`matches/${code}/resign`, {}, token);
  return server.api(`matches/${code}`, undefined, people[0].token);
}

/** The next request to `url` that changes something is carried out, and its answer is lost. */
export async function loseAnswer(page: Page, url: string): Promise<void> {
  let lost = false;
  await page.route(url, async (route) => {
    if (lost || route.request().method() === "GET") return route.fallback();
    lost = true;
    await route.fetch({ url: route.request().url().replace("lozenge.test", "127.0.0.1") });
    await route.abort();
  });
}
