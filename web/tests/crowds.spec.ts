/** Tournaments of many: thirty on a projector, and a thousand on a phone. */

import type { Page } from "@playwright/test";
import { expectAccessible } from "./rig/axe.ts";
import { Evening, numbered, pairings, standings } from "./rig/events.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { as, member } from "./rig/people.ts";
import { scan } from "./rig/qr.ts";
import { atPly, button, choose } from "./rig/table.ts";

test.use({ ownServer: "crowds" });

const PROJECTORS = [
  { width: 1920, height: 1080 },
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
];

/** Nothing scrolls, and `count` names are wholly in view, in type of at least a sixtieth of the height. */
async function expectAllInView(page: Page, count: number): Promise<void> {
  await expect(page.locator(".screen .name")).toHaveCount(count);
  for (const size of PROJECTORS) {
    await page.setViewportSize(size);
    const faults = await page.locator(".screen .name").evaluateAll((names) => {
      const { bottom } = document.querySelector(".lists").getBoundingClientRect();
      const isLost = (name: Element): boolean =>
        name.getBoundingClientRect().bottom > bottom ||
        name.getBoundingClientRect().right > innerWidth ||
        Number.parseFloat(getComputedStyle(name).fontSize) < innerHeight / 60;
      return names.filter(isLost).map((name) => name.textContent);
    });
    expect(faults, `${size.width}`).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(size.height);
  }
}

for (const [game, seats] of [
  ["combat", 2],
  ["fantan", 3],
] as const) {
  test(`the projector holds 30 people at tables of ${seats}`, async ({ visit, server }) => {
    const terms = { game, seats, rounds: 2, limit_seconds: 1200 };
    const evening = await Evening.plan(server, await member(server, `Wyn ${seats}`), terms);
    const page = await visit(`${evening.path}/screen`);
    expect(await scan(page.getByRole("img", { name: /QR code/ }))).toBe(server.url + evening.path);
    await evening.enter(...numbered(30));
    await expectAllInView(page, 30);
    await evening.order("start");
    await evening.settle(await evening.tables(1));
    await expect(page.getByText("Round 2 of 2")).toBeVisible();
    await expect(page.getByRole("timer")).toHaveText(/^(20|19):\d\d left$/);
    await expectAllInView(page, 60);
    await expectAccessible(page);
    await evening.settle(await evening.tables(2));
    const podium = page.getByRole("list", { name: "Podium" });
    await expect(podium).toBeVisible();
    await expect(podium).toContainText((await evening.read()).standings[0].player.name);
    await page.setViewportSize(PHONE.viewport);
    await expectAccessible(page);
  });
}

test("a thousand players are paged and searched, and one of them is taken to their table", async ({
  visit,
  server,
}) => {
  const evening = await Evening.plan(server, await member(server, "Xan"), { format: "knockout" });
  const players = await evening.enter(...numbered(1000));
  const page = await visit(evening.path, { ...PHONE, ...as(server, players[776]) });
  await expect(standings(page)).toHaveCount(51);
  await expect(standings(page).first()).toContainText("Player 777");
  await button(page, "Previous page").tap();
  await expect(page.getByText("951–1000 of 1000")).toBeVisible();
  await evening.order("start");
  await atPly(page, 0);

  await page.goBack();
  const bracket = page.getByRole("region", { name: "Bracket" });
  await expect(bracket.getByRole("listitem")).toHaveCount(31);
  await expect(bracket).toContainText("Player 777");
  await choose(page, "Show", "Pairings");
  await expect(pairings(page)).toHaveCount(50);
  await expect(pairings(page).first()).toContainText("Player 777");
  await page.getByLabel("Find a player").fill("player 999");
  await expect(pairings(page)).toHaveCount(1);
  await expectAccessible(page);

  const screen = await visit(`${evening.path}/screen`, { viewport: PROJECTORS[0] });
  await expect(screen.getByText("1–32 of 1000")).toBeVisible();
  await expect(screen.getByText("33–64 of 1000")).toBeVisible();
  await evening.order("end");
});
