/** Games from outside, on the servers that have them: every page, and whole matches. */

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Description, Match, Review, Schemas } from "../src/api/types.ts";
import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { as, begun, guest, member, played } from "./rig/people.ts";
import { Sitting } from "./rig/sitting.ts";
import {
  atPly,
  button,
  codeOf,
  myTurn,
  openTable,
  playAtOnce,
  playOut,
  showMore,
  spot,
} from "./rig/table.ts";

test.use({ example: "own-game" });

const SMALL = { ...PHONE, viewport: { width: 360, height: 640 }, colorScheme: "dark" } as const;

function focused(page: Page) {
  return page.locator(":focus");
}

/** Plays the match out with Enter and the arrows alone. */
async function playByKeyboard(page: Page): Promise<void> {
  for (let turns = 0; ; turns++) {
    const { ply, legal } = await myTurn(page);
    if (legal.length === 0) return;
    if (turns === 0) await page.locator(".fan button").first().focus();
    await expect(page.locator(".fan :focus")).toHaveCount(1);
    await page.keyboard.press("ArrowRight");
    const card = await focused(page).getAttribute("data-spot");
    await page.keyboard.press("Enter");
    await expect(focused(page)).toHaveAccessibleName(/^[a-e][1-5]: empty.*\. Move here$/);
    if (turns === 1) await expectAccessible(page);
    const place = await focused(page).getAttribute("data-spot");
    await page.keyboard.press("Enter");
    await expect(page.locator(`.shared [data-card="${card}"]`)).toHaveCount(1);
    await expect(page.locator(`[data-place="${place}"]`)).toHaveAccessibleName(/ of [a-z]+s\b/);
    await page.locator(`.match:not([data-ply="${ply}"])`).waitFor();
  }
}

test("Keystone is played to its end by touch and by keyboard, and then reviewed", async ({
  visit,
  server,
}) => {
  const host = await visit();
  await host.getByRole("region", { name: "Keystone" }).getByText("Invite friends").click();
  await host.getByLabel("Hand").fill("4");
  await expectAccessible(host);
  const link = await openTable(host);
  const friend = await visit("", SMALL);
  await friend.getByRole("link", { name: /Keystone · Hand: 4.*Join/ }).click();
  await expect(friend.locator(".fan [data-card]")).toHaveCount(4);
  await expect(friend.locator(".shared [data-card]")).toHaveCount(9);
  const stage = await friend.locator(".stage").boundingBox();

  const onlooker = await visit(link.replace("join", "match"));
  await expect(onlooker.getByRole("list", { name: "Players" })).toContainText("4 cards");
  await expect(onlooker.locator("[data-card]")).toHaveCount(9);

  await Promise.all([playByKeyboard(host), playOut(friend)]);
  const match: Match = await server.api(`matches/${codeOf(host)}`);
  expect([match.ending, match.ply]).toEqual(["played_out", 16]);
  await expect(onlooker.locator(".counters b")).toHaveText(match.scores.map(String));
  expect(await friend.locator(".stage").boundingBox()).toEqual(stage);
  expect(await friend.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  await expectAccessible(friend);
  await showMore(friend);
  await friend.getByText("Seed verified by this browser").click();
  await expect(friend.getByText("it has not checked that the seed gives the deal")).toBeVisible();

  await button(host, "Review").click();
  await expect(host.getByRole("slider", { name: /^Chance of winning/ })).toBeVisible();
  // The coach may have found no fault, so one move is given one.
  const review: Review = await server.api(`matches/${match.code}/review`);
  const { view }: Schemas["ReplayPosition"] = await server.api(`matches/${match.code}/positions/2`);
  if (view.game !== "outside") throw new Error(`a view of ${view.game}`);
  const best = view.table.choices.find(({ move }) => move !== review.moves[2].move);
  Object.assign(review.moves[2], { best: best.move, judgement: "blunder", reason: "it lost" });
  await host.route("**/review", (route) => route.fulfill({ json: review }));
  await host.goto(`match/${match.code}?review=1&ply=2`);
  const [card, place] = best.touches;
  await expect(host.getByText(new RegExp(`^Better: pick \\w+., then ${place}\\.$`))).toBeVisible();
  await expect(host.locator(`[data-better="${place}"] [data-card="${card}"]`)).toBeVisible();
  await expect(host.getByRole("group", { name: /^Hand of / }).getByRole("img")).toHaveCount(4);
  await expectAccessible(host);

  await button(host, "Play from here").click();
  await expect(host.locator(".heading")).toContainText("Practice");
  expect((await myTurn(host)).ply).toBeGreaterThanOrEqual(2);
});

test("against a bot, a wrong place is told its rule, a hint is shown, and a card flies", async ({
  visit,
}) => {
  const page = await visit("", { reducedMotion: "no-preference" });
  await playAtOnce(page, "Keystone");
  const { ply, legal } = await myTurn(page);
  await spot(page, legal[0].split("@")[0]).click();
  await page.locator('[data-place="e5"]').click();
  await expect(page.getByRole("alert")).toContainText("has cards on both its lower sides");

  await button(page, "Hint").click();
  const place = await page.locator(".shared .hinted").getAttribute("data-spot");
  const card = await page.locator('.fan [aria-pressed="true"]').getAttribute("data-spot");
  await expect(page.getByRole("region", { name: "News" })).toContainText(`, then ${place}.`);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
      document.body.dataset.flown += ` ${this.querySelector<SVGElement>(".card")?.dataset.card}`;
      return animate.apply(this, how);
    };
  });
  await spot(page, place).click();
  await expect(page.locator("body")).toHaveAttribute("data-flown", new RegExp(` ${card}\\b`));
  await atPly(page, ply + 2);
  await expect(page.getByRole("img", { name: /in the last move$/ })).toHaveCount(1);
});

test("the pages round the games take one from outside", async ({ visit, server }) => {
  const people = [await member(server, "Mason"), await member(server, "Wright")];
  const { code } = await played(server, people, { game: "keystone", rated: true });
  const { games } = await server.api("games?games=all");
  const { how_to_play, move_help }: Description = games.find(({ id }) => id === "keystone");

  const page = await visit("learn/keystone", { ...SMALL, ...as(server, people[0]) });
  for (const words of [...how_to_play, ...move_help])
    await expect(page.getByRole("main")).toContainText(words);
  await expectAccessible(page);

  await page.goto("leaders/keystone");
  await expect(page.getByRole("row", { name: /Mason/ })).toBeVisible();
  await page.goto("players/Mason");
  await expect(page.getByRole("heading", { name: "Keystone" })).toBeVisible();

  await page.goto("history?player=Mason");
  await page.getByText("Filters: 1").click();
  await page.getByLabel("Game", { exact: true }).selectOption("Keystone");
  await page.getByLabel("Hand").fill("5");
  await button(page, "Search").click();
  await expect(page).toHaveURL(/game=keystone/);
  await expect(page.locator(`.matches a[href$="${code}"]`)).toContainText("Keystone · Rated");

  await page.goto("history?player=Mason");
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: /CSV/ }).first().click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain("keystone");

  await page.goto("tournaments/new");
  await page.getByLabel("Name", { exact: true }).fill("Masons' Cup");
  await page.getByLabel("Game", { exact: true }).selectOption("Keystone");
  await page.getByLabel("Name", { exact: true }).press("Enter");
  await expect(page).toHaveURL(/\/t\//);
  await page.goto("./");
  await expect(page.getByRole("link", { name: /Masons' Cup.*Keystone/ })).toBeVisible();
  await expectAccessible(page);

  const challenge = { game: "keystone", seats: 2, invite: [people[0].player.id] };
  await server.api("matches", challenge, people[1].token);
  await page.goto("inbox");
  await expect(page.getByRole("link", { name: "Keystone", exact: true })).toBeVisible();
});

test("two who seek a quick match of Keystone meet", async ({ visit }) => {
  const pages = [await visit("quick/keystone"), await visit("quick/keystone")];
  for (const page of pages) await button(page, "No clock").click();
  for (const page of pages) await expect(page.locator(".fan [data-card]")).toHaveCount(5);
  expect(codeOf(pages[0])).toBe(codeOf(pages[1]));
});

test("a server that is back without the game lists its matches, and says why they do not open", async ({
  visit,
  server,
}) => {
  const people = [await guest(server, "Ruin"), await guest(server, "Rubble")];
  await played(server, people, { game: "keystone" });
  const { code } = await begun(server, people, { game: "keystone" });
  const table = await new Sitting(server, code, people).page(visit);
  const home = await visit("", as(server, people[0]));
  await expect(home.getByRole("region", { name: "Keystone" })).toBeVisible();

  await server.crash();
  await server.start();
  try {
    const { matches } = await server.api(`matches?games=all&player=${people[0].player.id}`);
    const why = new RegExp(matches[0].unavailable.detail.replace(/\W/g, ".?"), "i");
    await expect(table.getByRole("heading", { name: "This match cannot be shown" })).toBeVisible();
    await expect(table.getByRole("main")).toContainText(why);
    await expect(home.getByRole("region", { name: "Keystone" })).toHaveCount(0);

    await home.goto(`history?player=${people[0].player.id}`);
    const rows = home.locator(".matches li");
    await expect(rows).toHaveText([/keystone.*Cannot be opened$/, /keystone.*You won$/]);
    await expect(rows).toHaveText([why, why]);
    await expectAccessible(home);
    await home.goto(`players/${people[0].player.id}`);
    await expect(home.getByRole("heading", { name: "keystone", exact: true })).toBeVisible();
    await home.goto("new/keystone");
    await expect(home.getByText("No game has the name in this address.")).toBeVisible();
  } finally {
    await server.crash();
    await server.start("own-game");
  }
});
