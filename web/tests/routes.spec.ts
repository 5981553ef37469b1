/** Every page that the client has, and the ways between them. */

import type { Page } from "@playwright/test";
import { SECTIONS, type Section } from "../src/app/places.ts";
import { expectAccessible } from "./rig/axe.ts";
import { Evening } from "./rig/events.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { openMenu, places } from "./rig/frame.ts";
import { as, begun, guest, member, moveOnce, played } from "./rig/people.ts";
import type { Server } from "./rig/programs.ts";
import { button, myTurn } from "./rig/table.ts";

test.use({ ownServer: "routes" });

const days = (days: number) => ({ clock: { type: "days", days } });

/** A moderator with something on every page, and the heading at each address under each section. */
async function regular(server: Server) {
  const [ada, ben] = [await member(server, "Ada"), await member(server, "Ben")];
  server.operate("appoint", "Ada");
  await played(server, [ada, ben], { rated: true, ...days(3) });
  const match = await begun(server, [ada, ben], days(3));
  await server.api("matches", { game: "fantan", invite: ["Ada"] }, ben.token);
  await server.api("me/follows/Ben", {}, ada.token, "PUT");
  await server.api("reports", { subject: "name", player: "Ben" }, ada.token);
  const club = await server.api("clubs", { name: "Pawns" }, ada.token);
  const { path } = await Evening.plan(server, ada);
  const under = (page: string, parts: string, heading: string) =>
    Object.fromEntries(["", ...parts.split(" ")].map((part) => [`${page}/${part}`, heading]));
  const pages: Record<Section, Record<string, string | RegExp>> = {
    "": { "./": "Five games of diamonds" },
    new: { "new/fantan": "New table" },
    quick: { "quick/baseball": "Quick match" },
    daily: { daily: "Daily deal" },
    join: { "join/NOSUCH": "You could not join" },
    match: { [`match/${match.code}`]: "Diamond Combat" },
    puzzles: { "puzzles/c1": /puzzle/i },
    tournaments: { tournaments: "Tournaments", "tournaments/new": "New tournament" },
    t: { [path]: "Evening" },
    learn: {
      "learn/combat": "How to play Diamond Combat",
      "learn/fantan": "How to play Branching Fantan",
      "learn/baseball": "How to play Diamond Baseball",
      "learn/cornerstones": "How to play Cornerstones",
      "learn/tomb": "How to play Napoleon's Tomb",
    },
    cards: { cards: "Diamantina cards" },
    print: { print: "Print and play" },
    friends: { friends: "Friends" },
    clubs: { clubs: "Clubs" },
    c: under(`c/${club.id}`, "standings members accounts settings", "Pawns"),
    leaders: { leaders: "Leaders" },
    history: { history: "Matches" },
    players: { "players/Ben": "Ben" },
    inbox: { inbox: "Inbox" },
    account: under("account", "security notifications privacy programs", "Account and settings"),
    login: { login: "Log in" },
    recover: { recover: "Get back in" },
    reset: { "reset#CODE": "Set a new password" },
    link: { "link#CODE": "Log in on this device" },
    confirm: { "confirm#CODE": "Confirm your address" },
    unsubscribe: { "unsubscribe#CODE": "Stop notifications by email" },
    moderation: under("moderation", "closed log players", "Moderation"),
    dossier: { "dossier/Ben": "Moderation" },
    reference: { reference: "API reference" },
  };
  return { ada, pages };
}

/** What an invitation, a slip, a letter or a QR code opens. */
const FROM_OUTSIDE = ["join", "login", "reset", "link", "confirm", "unsubscribe"];

/** Follows a link to `path`, which is quicker than loading the client and axe anew. */
function follow(page: Page, href: string): Promise<void> {
  return page.evaluate((href) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
  }, href);
}

/** The sections that the page links to. */
function linked(page: Page): Promise<string[]> {
  return page.evaluate(() => [...document.links].map(({ pathname }) => pathname.split("/")[1]));
}

test("every page has its place, is reached by links, and passes axe in the light and the dark", async ({
  visit,
  server,
}) => {
  test.slow();
  const { ada, pages } = await regular(server);
  expect(Object.keys(pages)).toEqual(Object.keys(SECTIONS));
  const page = await visit("", { ...PHONE, ...as(server, ada) });
  await expect(places(page)).toBeVisible();
  const leads = new Map<string, string[]>();
  for (const [section, place] of Object.entries(SECTIONS)) {
    for (const [path, heading] of Object.entries<string | RegExp>(pages[section])) {
      await page.emulateMedia({ colorScheme: "light" });
      await follow(page, path);
      await expect(page.getByRole("heading", { level: 1 }), path).toHaveText(heading);
      await expectAccessible(page);
      await page.emulateMedia({ colorScheme: "dark" });
      await expectAccessible(page, "color-contrast", "link-in-text-block");
      leads.set(section, [...(leads.get(section) ?? []), ...(await linked(page))]);

      await button(page, "Skip to the page").press("Enter");
      await expect(page.getByRole("main"), path).toBeFocused();
      if (section === "match" || section === "puzzles") await openMenu(page);
      await expect(places(page).getByRole("link"), path).toHaveCount(5);
      const marked = places(page).locator('[aria-current="true"]');
      await expect(marked, path).toHaveText(place ? [new RegExp(place, "i")] : []);
    }
  }
  const reached = new Set(["", ...FROM_OUTSIDE]);
  for (const from of reached)
    if (!FROM_OUTSIDE.includes(from)) for (const to of leads.get(from) ?? []) reached.add(to);
  expect(Object.keys(SECTIONS).filter((section) => !reached.has(section))).toEqual([]);
});

test("the frame works by keyboard, and each new page takes the focus", async ({ visit }) => {
  const page = await visit();
  const [focused, main] = [page.locator(":focus"), page.getByRole("main")];
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  const stops = ["Skip to the page", "Lozenge", "Play", "Puzzles", "Tournaments", "Learn"];
  for (const name of [...stops, "Community", "Log in", "Menu"]) {
    await page.keyboard.press("Tab");
    await expect(focused).toHaveAccessibleName(name);
    await expect(focused).toHaveCSS("outline-style", "solid");
    await expect(focused).toBeInViewport({ ratio: 1 });
  }
  const settings = page.getByRole("link", { name: "Settings" });
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(settings).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(settings).toBeHidden();
  await expect(button(page, "Menu")).toBeFocused();

  for (const key of ["Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveTitle("Account and settings · Lozenge");
  await expect(main).toBeFocused();
  await expect(settings).toBeHidden();
  await expect(main.getByRole("heading", { level: 2 }).first()).toHaveText("Log in");
  await expectAccessible(page);
  await button(page, "Menu").focus();
  await page.goBack();
  await expect(main).toBeFocused();
});

test("a newcomer's first screen has a game, and a match has no bar", async ({ visit }) => {
  const page = await visit("", { ...PHONE, viewport: { width: 360, height: 640 } });
  const play = button(page, "Play a bot").first();
  await expect(page.getByRole("slider").first()).toBeVisible();
  const [bar, box] = [await places(page).boundingBox(), await play.boundingBox()];
  expect(box.y + box.height).toBeLessThanOrEqual(bar.y);
  await play.tap();
  expect((await myTurn(page)).legal.length).toBeGreaterThan(0);
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Easy bot");
  await expect(places(page)).toBeHidden();
});

test("the first page leads with what waits, the most pressing first", async ({ visit, server }) => {
  const own = await guest(server, "Olga");
  async function against(name: string, terms: object, isOwnTurn: boolean): Promise<void> {
    const people = [own, await guest(server, name)];
    const { code, legal } = await begun(server, people, terms);
    if (legal.length > 0 !== isOwnTurn) await moveOnce(server, code, people);
  }
  await against("Untimed", {}, true);
  await against("Week", days(7), true);
  await against("Day", days(1), true);
  await against("Thinking", days(3), false);
  await against("Live", { clock: { type: "live", base_secs: 3000, increment_secs: 0 } }, false);
  const [host, asker] = [await guest(server, "Host"), await guest(server, "Asker")];
  const lobby = await server.api("matches", { game: "combat", wait_for_all: true }, own.token);
  await server.api("matches", { game: "combat", invite: [own.player.id] }, asker.token);
  await server.api("matches", { game: "tomb" }, own.token);
  const race = await Evening.plan(server, await member(server, "Otto"), {
    name: "Race",
    game: "tomb",
    ...days(3),
  });
  await server.api(`tournaments/${race.code}/join`, {}, own.token);
  await race.enter("Runner");
  await race.order("start");
  await race.tables(1);
  await server.api(`matches/${lobby.code}/join`, {}, host.token);

  const page = await visit("", as(server, own));
  const rows = (title: string) => page.locator(".panel", { hasText: title }).getByRole("listitem");
  await expect(rows("Waiting for you")).toHaveText([
    /Live/,
    /Host.*Waits for you/,
    /Asker.*Accept/,
    /Day.*23 hours left.*Your turn/,
    /Race.*2 days left/,
    /Week.*6 days left/,
    /Untimed.*Your turn/,
  ]);
  await expect(rows("Your matches")).toHaveText([/Napoleon's Tomb/, /Thinking/]);
  await expect(page.getByRole("heading").first()).toHaveText("Waiting for you");
});
