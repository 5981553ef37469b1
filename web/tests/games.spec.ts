/** Every game, played to its end by pointer and by touch. */

import type { Page } from "@playwright/test";
import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { playInTerminal, type Server } from "./rig/programs.ts";
import {
  button,
  changeOptions,
  choose,
  codeOf,
  myTurn,
  openTable,
  playAtOnce,
  playOut,
  result,
  showMore,
  spot,
  takeTurn,
} from "./rig/table.ts";

/** The pages show the server's result, and their own check of the deal holds. */
async function expectPlayedOut(server: Server, ...pages: Page[]) {
  const match = await server.api(`matches/${codeOf(pages[0])}`);
  expect(match.ending).toBe("played_out");
  for (const page of pages) {
    await expect(page.locator(".seats .score b")).toHaveText(match.scores.map(String));
    await showMore(page);
    await page.getByText(/(Deal|Dice) verified by this browser/).click();
    await expect(page.getByText("This browser's random nonce is part of the seed.")).toBeVisible();
    expect(await page.evaluate("isSecureContext")).toBe(false);
  }
  return match;
}

const TABLES: Record<string, (page: Page) => Promise<void>> = {
  combat: (page) => page.getByLabel("Max turns").fill("10"),
  baseball: (page) => page.getByLabel("Innings", { exact: true }).fill("1"),
  async fantan(page) {
    await choose(page, "Seats", "4");
    await choose(page, "Seats for bots", "2");
    await choose(page, "Deck", "Zodiac");
    await page.getByLabel("Jokers").check();
  },
};

for (const [game, fillIn] of Object.entries(TABLES)) {
  test(`a desktop and a phone play ${game} to its end`, async ({ visit, server }) => {
    const host = await visit(`new/${game}`);
    await changeOptions(host);
    await fillIn(host);
    const friend = await visit(await openTable(host), { ...PHONE, colorScheme: "dark" });
    await playOut(host, friend);
    await expectPlayedOut(server, host, friend);
    await expectAccessible(friend);
  });
}

for (const game of ["Cornerstones", "Napoleon's Tomb"]) {
  test(`${game} is played to its end, with an undo on the way`, async ({ visit, server }) => {
    const page = await visit("", PHONE);
    await playAtOnce(page, game);
    await takeTurn(page);
    await button(page, "Undo").tap();
    await expect(page.locator(".match")).toHaveAttribute("data-ply", "0");
    await playOut(page);
    const match = await expectPlayedOut(server, page);
    expect(match.scores[0]).toBeGreaterThan(game === "Cornerstones" ? 5 : 0);
    await expect(result(page)).toHaveText(match.winners.length ? "You win" : "Not won");
    await expectAccessible(page);
  });
}

test("a browser plays the terminal client", async ({ visit, server }) => {
  const page = await visit("new/combat");
  await changeOptions(page);
  await TABLES.combat(page);
  const link = (await openTable(page)).replace(server.url, server.address);
  const [theirs] = await Promise.all([playInTerminal("Tess", link), playOut(page)]);
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Tess");
  expect((await expectPlayedOut(server, page)).scores).toEqual(theirs.scores);
});

test("Baseball says what a card would do, and can allow by itself", async ({ visit }) => {
  const page = await visit("new/baseball");
  await choose(page, "Seats", "1");
  await changeOptions(page);
  // This deck has no King, so a change of base can only be allowed.
  await choose(page, "Deck", "Royal ace");
  await button(page, "Start").click();
  const card = (await myTurn(page)).legal.find((move) => /^hit \w+$/.test(move))?.slice(4) ?? "";
  await spot(page, card).click();
  await expect(spot(page, `hit ${card}`)).toHaveText(/^Hit → (Out|Single|Double|Triple|Home run)/);
  await expectAccessible(page);

  await page.getByLabel("Allow by itself").check();
  await spot(page, "base").click();
  await spot(page, `base third ${card}`).click();
  await expect(page.getByRole("log", { name: "Moves" })).toContainText("Allows");
  await expect(page.locator(`.field-plan [data-card="${card}"]`)).toHaveCount(1);
});

test("a card that does not fit is told why, and the table pans and zooms", async ({ visit }) => {
  const page = await visit();
  await playAtOnce(page, "Branching Fantan");
  const idle = page.getByRole("button", { name: /^\d+ of \w+ no play$/ }).first();
  await idle.click();
  await page.locator("[data-gap]").first().click();
  await expect(page.getByRole("alert")).toContainText(/cannot go|is not open/);
  await expectAccessible(page);

  const starter = page.getByRole("img", { name: "7 of diamonds at 0,0" });
  const fitted = await starter.boundingBox();
  await button(page, "Zoom in").click();
  await expect
    .poll(async () => (await starter.boundingBox()).width)
    .toBeGreaterThan(fitted.width * 1.2);
  const zoomed = await starter.boundingBox();
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(360, 300, { steps: 2 });
  await page.mouse.up();
  await expect.poll(async () => (await starter.boundingBox()).x).toBeCloseTo(zoomed.x + 60, 0);
  await button(page, "Fit the table").click();
  await expect.poll(async () => (await starter.boundingBox()).x).toBeCloseTo(fitted.x, 0);
});

test("a proof that does not lead to the deal is not called verified", async ({ visit }) => {
  const page = await visit();
  await playAtOnce(page, "Napoleon's Tomb");
  await page.route("**/positions/0", async (route) => {
    const url = route.request().url().replace("lozenge.test", "127.0.0.1");
    const first = await (await route.fetch({ url })).json();
    first.view.stock.reverse();
    await route.fulfill({ json: first });
  });
  await button(page, "Give up").click();
  await button(page, "Really give up?").click();
  await expect(page.getByText("Deal failed this browser's check")).toBeVisible();
});
