/** The shared table with a board, and with what no game at hand puts on it. */

import type { Page } from "@playwright/test";
import type { Schemas } from "../src/api/types.ts";
import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test, type Visit } from "./rig/fixtures.ts";
import type { Server } from "./rig/programs.ts";
import { Sitting } from "./rig/sitting.ts";
import { atPly, button, makeMove, press, result, spot } from "./rig/table.ts";
import { tamper } from "./rig/tamper.ts";

test.use({ example: "test-games" });

const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };

test("a board game is played by its pegs and a button, and its name stays text", async ({
  visit,
  server,
}) => {
  const sitting = await Sitting.open(server, { game: "mill", seats: 2 }, 2);
  const [first, second] = [await sitting.page(visit), await sitting.page(visit, 1, SMALL)];
  await expect(first.getByRole("heading", { level: 1 })).toHaveText("Mill <b>");
  await expect(first.locator(".shared").getByRole("button")).toHaveText([
    "a1: peg of Saffron Gazelle",
    "c1: peg of Saffron Gazelle",
    "b3: peg of Saffron Gazelle",
  ]);
  await press(first, "a1");
  await expect(first.locator(".lit")).toHaveText(["a2: empty. Move here", "b2: empty. Move here"]);
  await expectAccessible(first);
  await first.locator('[data-place="c2"]').click();
  await expect(first.getByRole("alert")).toContainText("slides along a line to the next point");
  await first.keyboard.press("Escape");
  await expect(first.locator(".lit")).toHaveCount(0);

  for (const [i, move] of ["a1-a2", "pass", "c1-c2", "pass", "b3-b2"].entries()) {
    await makeMove(i % 2 ? second : first, move);
    await atPly(first, i + 1);
  }
  await expect(result(first)).toHaveText("You win");
  await expect(second.getByRole("img", { name: /in the last move$/ })).toHaveText([/^b2/, /^b3/]);
  await expect(second.getByRole("progressbar", { name: "Moves" })).toHaveAttribute("value", "5");
  await expectAccessible(second);
  await button(second, "Previous move").tap();
  await expect(second.getByRole("img", { name: "b3: peg of Saffron Gazelle" })).toBeVisible();
});

type Moves = Record<string, string[]>;

/** A phone that is shown these areas and moves. The server refuses each move, and so names it. */
async function shown(visit: Visit, server: Server, areas: object[], moves: Moves): Promise<Page> {
  const sitting = await Sitting.open(server, { game: "mill", seats: 2 }, 2);
  const page = await sitting.page(visit, 0, SMALL);
  const choices = Object.entries(moves).map(([move, touches]) => ({ move, touches }));
  await tamper(page, (part) => {
    if (part.areas) Object.assign(part, { areas, choices });
    if (part.legal) part.legal = Object.keys(moves);
  });
  return page;
}

function expectSent(page: Page, move: string): Promise<void> {
  return expect(page.getByRole("alert")).toContainText(move);
}

function pile(key: string, more: Partial<Schemas["TablePile"]> = {}): Schemas["TablePile"] {
  return { key, name: { text: `<i>${key}</i>` }, cards: [], hidden: 0, ...more };
}

test("twins, moves that share their keys or begin others, and many buttons", async ({
  visit,
  server,
}) => {
  const bids = Array.from({ length: 12 }, (_, i) => [`bid ${i}`, []]);
  const areas = [
    { type: "dice", faces: [3, 4] },
    { type: "pile", ...pile("heap", { cards: ["2C", "3C"], seat: 1, note: "high" }) },
    { type: "hand", seat: 0, cards: ["7H", "7H", "9S", "KD"], hidden: 1 },
    { type: "hand", seat: 1, cards: ["AS"], hidden: 2 },
  ];
  const page = await shown(visit, server, areas, {
    single: ["7H"],
    twins: ["7H", "7H"],
    over: ["9S", "heap"],
    under: ["9S", "heap"],
    steal: ["AS", "9S"],
    ...Object.fromEntries(bids),
  });
  const hand = page.getByRole("group", { name: "Hand", exact: true }).getByRole("button");
  await expect(page.locator('[data-place="heap"]')).toHaveAccessibleName(
    "<i>heap</i> of Cobalt Hoopoe: 3 of clubs, on 1 more, marked high",
  );
  await expect(page.getByRole("img", { name: "A card, face down" })).toHaveCount(2);
  await expectAccessible(page);

  await hand.nth(0).press("Enter");
  await expect(button(page, "Single")).toBeFocused();
  await hand.nth(1).press("Enter");
  await expectSent(page, "twins");

  await hand.nth(2).press("Enter");
  await expect(spot(page, "heap")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Over")).toBeFocused();
  await button(page, "Under").press("Enter");
  await expectSent(page, "under");

  await page.keyboard.press("Escape");
  await spot(page, "AS").press("Enter");
  await expect(hand.nth(2)).toBeFocused();
  await page.keyboard.press("Enter");
  await expectSent(page, "steal");

  await hand.nth(3).press("Enter");
  await expect(page.getByText("That has no move just now.")).toBeVisible();
  await button(page.getByRole("group", { name: "Moves to choose from" }), "Bid 11").tap();
  await expectSent(page, "bid 11");
  await button(page, "More").tap();
  await page.getByText("The piles, from the top down").tap();
  await expect(page.getByText("<i>heap</i>: 3♣ 2♣")).toBeVisible();
});

test("a board too fine for a finger can be zoomed", async ({ visit, server }) => {
  const points = Array.from({ length: 19 * 19 }, (_, i) => ({
    key: `p${i}`,
    x: 2 * (i % 19),
    y: 2 * Math.floor(i / 19),
  }));
  const board = { type: "board", name: { text: "Goban" }, points, lines: [["p0", "nowhere"]] };
  const page = await shown(visit, server, [board], { centre: ["p180"], corner: ["p0"] });
  const fitted = await spot(page, "p180").boundingBox();
  await button(page, "Zoom in").tap();
  await expect
    .poll(async () => (await spot(page, "p180").boundingBox()).width)
    .toBeGreaterThan(fitted.width * 1.2);
  await press(page, "p180");
  await expectSent(page, "centre");
});
