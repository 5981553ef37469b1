/** The first page's weight, and the pages that need no match. */

import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { button, choose, myTurn } from "./rig/table.ts";

const BUDGET = 150_000;

test("the first page is within its budget, and one click on it plays a bot", async ({ visit }) => {
  const page = await visit();
  await page.waitForLoadState("networkidle");
  const sizes = await page.evaluate(() =>
    ["navigation", "resource"]
      .flatMap((kind) => performance.getEntriesByType(kind) as PerformanceResourceTiming[])
      .map(({ name, transferSize }) => ({ name, transferSize })),
  );
  const total = sizes.reduce((sum, { transferSize }) => sum + transferSize, 0);
  console.log(`The first page took ${total} bytes on the wire.`);
  expect(sizes.find(({ name }) => name.endsWith(".js"))?.transferSize).toBeGreaterThan(10_000);
  expect(total).toBeLessThanOrEqual(BUDGET);

  await button(page, "Play a bot").first().click();
  expect((await myTurn(page)).legal.length).toBeGreaterThan(0);
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Easy bot");
});

test("the page comes with a strict content security policy", async ({ server }) => {
  const policy = (await fetch(server.address)).headers.get("content-security-policy");
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|\*/);
});

const PAGES = {
  "./": "Five games of diamonds",
  "new/fantan": "New table",
  "quick/baseball": "Quick match",
  "learn/combat": "How to play Diamond Combat",
  "learn/fantan": "How to play Branching Fantan",
  "learn/baseball": "How to play Diamond Baseball",
  "learn/cornerstones": "How to play Cornerstones",
  "learn/tomb": "How to play Napoleon's Tomb",
  daily: "Daily deal",
  history: "Matches",
  cards: "Diamantina cards",
  account: "Account and settings",
  reference: "API reference",
  "join/NOSUCH": "You could not join",
  "match/000000": "This match cannot be shown",
  "no/such/page": "No such page",
};

test("every page fits a phone and passes axe, by turns in the light and the dark", async ({
  visit,
}) => {
  const page = await visit("", PHONE);
  for (const [n, [path, heading]] of Object.entries(PAGES).entries()) {
    await page.emulateMedia({ colorScheme: n % 2 ? "dark" : "light" });
    await page.goto(path);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    await expectAccessible(page);
  }
});

test("the gallery has all four decks, and every number card has its pips", async ({ visit }) => {
  const page = await visit("cards");
  for (const [deck, size] of Object.entries({ Zodiac: 54, Standard: 54, "Royal Ace": 54 })) {
    await choose(page, "Deck", deck);
    await expect(page.locator(".gallery").getByRole("img")).toHaveCount(size);
  }
  await expect(page.getByRole("img", { name: /^Best bower/ })).toHaveCount(2);
  await choose(page, "Deck", "500");
  await expect(page.locator(".gallery").getByRole("img")).toHaveCount(66);
  for (let pips = 2; pips <= 12; pips++) {
    await expect(page.locator(`[data-card="${pips}H"] .pips path`)).toHaveCount(pips);
  }
});

test("the API reference is searched, and leads from a route to its types", async ({ visit }) => {
  const page = await visit("reference");
  await page.getByLabel("Search").fill("/moves");
  await page.locator("summary").click();
  await page.getByRole("link", { name: "PlayMove" }).click();
  await expect(page.getByText("The number of moves before this one.")).toBeVisible();
});

test("settings stored by the first version open, keep what is unknown, and outlast a reload", async ({
  visit,
}) => {
  const page = await visit("account");
  const key = "lozenge:/:settings";
  const first = '{"version":1,"data":{"theme":"dark","later":7}}';
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, first]);
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.getByLabel("Sound").check();
  await page.reload();
  await expect(page.getByLabel("Sound")).toBeChecked();
  expect(JSON.parse(await page.evaluate((key) => localStorage.getItem(key), key)).data.later).toBe(
    7,
  );
});
