/** The pages that need no match. */

import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { button, choose, openTable } from "./rig/table.ts";

test("the page comes with a strict content security policy", async ({ server }) => {
  const policy = (await fetch(server.address)).headers.get("content-security-policy");
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|\*/);
});

const BAD_ADDRESSES = {
  "cards?deck=constructor": "No deck has the name",
  "reference?type=__proto__": "No type has the name",
  "daily?day=junk": "not a day in the calendar",
  "daily?day=2026-02-30": "not a day in the calendar",
  "daily?day=2999-01-01": "That day has not come yet",
  "history?game=constructor": "a choice for “game” that does not exist",
  "history?seats=-1": "a choice for “seats” that does not exist",
  "history?options=toString=1": "a rule that the game does not have",
  "history?since=junk": "The day to search from",
  "history?since=2026-02-02&until=2026-02-01": "The first day comes after the last",
  "history?cursor=junk": "names no page of the list",
  "history?result=win": "Name the player whose results you mean",
  "history?player=%00": "No registered player",
  "players/%25": "There is no such player",
  "match/constructor": "An invite code has 6 or 8",
  "join/%23AB%20CD": "An invite code has 6 or 8",
  "new/combat?invite=nobody,,%25": "Invite by name",
  "new/__proto__": "No game has the name",
  "leaders/tomb": "is played alone",
  "Learn/FANTAN/": "How to play Branching Fantan",
  "puzzles/nosuch": "This puzzle cannot be shown",
  "puzzles/fantan": "This puzzle cannot be shown",
  "t/NOSUCH": "This tournament cannot be shown",
  "c/NOSUCH": "This club cannot be shown",
  "match/000000": "This match cannot be shown",
  "t/NOSUCH/more": "Nothing is at this address",
  "t/%25/screen": "There is no such tournament",
  "cards/a/b": "Nothing is at this address",
  "history?club=NOSUCH": "There is no such club",
  constructor: "Nothing is at this address",
};

test("a bad address is told what is wrong with it", async ({ visit }) => {
  const page = await visit();
  for (const [path, why] of Object.entries(BAD_ADDRESSES)) {
    await page.goto(path);
    await expect.soft(page.getByRole("main"), path).toContainText(why);
  }
});

test("a notice covers no link or control, and moves none", async ({ visit }) => {
  for (const options of [PHONE, {}]) {
    const page = await visit("new/combat", options);
    await openTable(page);
    await expect(page.getByRole("img", { name: /QR code/ })).toBeVisible();
    const copy = button(page, "Copy the link");
    const before = await copy.boundingBox();
    await copy.click();
    expect(await copy.boundingBox()).toEqual(before);
    await page.context().setOffline(true);
    const covered = await page.getByText("Reconnecting…").evaluate((notice) => {
      const a = notice.getBoundingClientRect();
      const overlaps = (b: DOMRect) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return [...document.querySelectorAll("a, button, input")]
        .filter((control) => overlaps(control.getBoundingClientRect()))
        .map((control) => control.outerHTML);
    });
    expect.soft(covered).toEqual([]);
    await expectAccessible(page);
  }
});

test("the frame keeps clear of a phone's notch", async ({ visit }) => {
  const page = await visit("", { ...PHONE, viewport: { width: 720, height: 360 } });
  const session = await page.context().newCDPSession(page);
  const insets = { top: 20, left: 47, right: 47, bottom: 21 };
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await button(page, "Menu").tap();
  for (const control of await page.locator("a:visible, button:visible").all()) {
    const { x, y, width } = await control.boundingBox();
    expect([x >= 47, x + width <= 720 - 47, y >= 20], await control.innerText()).not.toContain(
      false,
    );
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
