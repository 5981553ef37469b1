/** The ways to make a move, and what the page says about it. */

import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import {
  atPly,
  button,
  byTurn,
  choose,
  codeOf,
  duel,
  makeMove,
  myTurn,
  openTable,
  playAtOnce,
  spot,
  takeTurn,
} from "./rig/table.ts";

test("a peg is dragged, the rival sees it hop, and the title tells whose turn it is", async ({
  visit,
}) => {
  const moving = { reducedMotion: "no-preference" } as const;
  const [first, second] = await duel(await visit("new/combat", moving), (link) =>
    visit(link, moving),
  );
  await expect(first).toHaveTitle(/Your turn/);
  await expect(second).not.toHaveTitle(/Your turn/);
  await expect(first.getByText("You start")).toBeVisible();
  await expect(first.getByRole("img", { name: /^rolls \d/ }).first()).toBeVisible();
  await second.evaluate(`{
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
      window.animated = this.closest("[data-peg]").dataset.peg;
      return animate.apply(this, given);
    };
  }`);

  const [from, to] = (await myTurn(first)).legal[0].split("-");
  const board = await first.getByRole("group", { name: "Board" }).boundingBox();
  expect((await spot(first, from).boundingBox()).y).toBeGreaterThan(board.y + board.height / 2);
  await spot(first, from).hover();
  await first.mouse.down();
  const hole = await spot(first, to).boundingBox();
  await first.mouse.move(hole.x + hole.width / 2, hole.y + hole.height / 2, { steps: 3 });
  await first.mouse.up();

  await expect(second).toHaveTitle(/Your turn/);
  await expect(second.locator("[data-herald]")).toContainText(`from ${from} to ${to}`);
  expect(await second.evaluate("window.animated")).toBe(to);
  await expectAccessible(second);
});

test("a refused move says why, and a typed one is read in any case", async ({ visit }) => {
  const page = await visit();
  await playAtOnce(page, "Diamond Combat");
  const { legal, ply } = await myTurn(page);
  await spot(page, legal[0].split("-")[0]).click();
  await page.getByRole("group", { name: "Board" }).click();
  await expect(page.getByRole("alert")).toContainText(/to i9|hop over/);

  await page.getByText("Type a move").click();
  await page
    .getByLabel("Move", { exact: true })
    .fill(` ${legal[0].toUpperCase().replace("-", " ")} `);
  await page.keyboard.press("Enter");
  await atPly(page, ply + 2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("Combat is played by keyboard alone, and focus follows the turn", async ({ visit }) => {
  const page = await visit();
  await playAtOnce(page, "Diamond Combat");
  const { ply } = await myTurn(page);
  const focused = page.locator("[data-spot]:focus");
  while ((await focused.count()) === 0) await page.keyboard.press("Tab");

  const before = await focused.boundingBox();
  await page.keyboard.press(before.x < 340 ? "ArrowRight" : "ArrowLeft");
  expect((await focused.boundingBox()).x).not.toBe(before.x);

  for (const turn of [1, 2]) {
    await expect(focused).toHaveAccessibleName(/^(Peg|Super) on/);
    await page.keyboard.press("Enter");
    await expect(focused).toHaveAccessibleName(/^(Move to|Capture on)/);
    await page.keyboard.press("Enter");
    await atPly(page, ply + 2 * turn);
  }
});

test("a card is laid by keyboard, an undo leaves none picked, and a hint points to a move", async ({
  visit,
}) => {
  const page = await visit();
  await playAtOnce(page, "Cornerstones");
  while (!(await myTurn(page)).legal.some((move) => move.includes("@"))) await takeTurn(page);
  await page.locator(".held.playable").first().press("Enter");
  await expect(page.locator(":focus")).toHaveAccessibleName(/^Lay /);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page.getByText(/^6 of \d+ cards/)).toBeVisible();

  await button(page, "Undo").click();
  await expect(page.getByText(/^5 of \d+ cards/)).toBeVisible();
  await expect(page.locator('.held[aria-pressed="true"]')).toHaveCount(0);

  await button(page, "Hint").click();
  await expect(page.locator(".hinted")).toHaveCount(1);
  await expect(page.getByText("· Assisted")).toBeVisible();
});

test("a super is captured and revived", async ({ visit, server }) => {
  const red = await visit("new/combat");
  await choose(red, "Way to play", "Original");
  await red.getByLabel("Seat players as they arrive").check();
  const blue = await visit(await openTable(red), PHONE);
  await byTurn(red, blue);

  const walk = (holes: string) =>
    holes
      .split(" ")
      .map((to, i, all) => `${all[i - 1]}-${to}`)
      .slice(1);
  const scripts = [
    [...walk("n4 m5 l6 k7 j8 i9 h10 g11 f12 d14"), ...walk("q4 q5 q4 q5 q4 q5 q4")],
    ["c15-e13", ...walk("d17 e16 f15 g14 h13 i12 j11 k10 l9 m8 n7 n6 n5 n4")],
  ];
  const tokens = await Promise.all(
    [red, blue].map((page) =>
      page.evaluate<string>("JSON.parse(localStorage['lozenge:/:session']).data.session.token"),
    ),
  );
  async function skipTo(wanted?: string) {
    for (;;) {
      const { ply, to_move, view } = await server.api(`matches/${codeOf(red)}`);
      const move = scripts[to_move].shift();
      if (move === wanted || view.reviving) return;
      await server.api(`matches/${codeOf(red)}/moves`, { ply, move }, tokens[to_move]);
    }
  }

  await skipTo("f12-d14");
  await spot(red, "f12").click();
  await button(red, "Capture on d14").click();
  await expect(blue.locator(".captured")).toBeVisible();
  await expect(blue.getByText("1 super captured")).toBeVisible();

  await skipTo();
  await expect(blue.getByText("You may revive a super")).toBeVisible();
  await button(blue, "Revive on d17").tap();
  await expect(red.locator('[data-peg="d17"] .super.seat-1')).toBeVisible();
  await expect(red.getByText("1 super captured")).toHaveCount(0);
});

test("a guided game gives a new tip at each turn", async ({ visit }) => {
  const page = await visit("learn/baseball");
  await button(page, "Play a guided game").click();
  const guide = page.getByRole("region", { name: "Guide" });
  await expect(guide).toContainText("You bat first");
  await expectAccessible(page);
  await takeTurn(page);
  await expect(guide).toContainText("Tip 2 of");
  await button(page, "End the guide").click();
  await expect(guide).toHaveCount(0);
});

test("a takeback needs consent, and play goes on after it", async ({ visit }) => {
  const [first, second] = await duel(await visit("new/combat"), visit);
  const move = (await myTurn(first)).legal[0];
  await makeMove(first, move);
  await atPly(first, 1);
  await button(first, "Take back").click();
  await expect(second.getByText("asks to take a turn back")).toBeVisible();
  await expectAccessible(second);
  await button(second, "Accept").click();
  await atPly(first, 0);
  await expect(first.getByRole("log", { name: "Moves" })).not.toContainText(move.split("-")[1]);
  await takeTurn(first);
  expect((await byTurn(first, second))[0]).toBe(second);
});
