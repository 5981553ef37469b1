/** Orders at the table: planned moves and standing orders. */

import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { Sitting } from "./rig/sitting.ts";
import { atPly, button, makeMove, showMore, spot } from "./rig/table.ts";

test("Combat moves are planned on the board, shown to nobody else, and played in turn", async ({
  visit,
  server,
}) => {
  const sitting = await Sitting.open(server, { game: "combat" }, 2);
  const { ply, legal } = await sitting.underWay();
  const page = await sitting.page(visit, 0, PHONE);
  await makeMove(page, legal[0]);
  await atPly(page, ply + 1);
  const [from, to] = legal[0].split("-");
  const [back, forth] = [`${to}-${from}`, legal[0]];

  await button(page, "Plan ahead").tap();
  await makeMove(page, back);
  // The second goes on from where the first leaves the peg, and is made by keyboard.
  await spot(page, from).press("Enter");
  await expect(page.locator("[data-target]").first()).toBeFocused();
  await spot(page, to).press("Enter");
  await expect(page.locator(".plan text")).toHaveText(["1", "2"]);
  await expectAccessible(page);

  await showMore(page);
  await page.getByText("Orders (2)").tap();
  await page.getByLabel("Plan a move", { exact: true }).fill("sideways");
  await button(page, "Add").tap();
  await expect(page.getByRole("alert")).toContainText("sideways");
  await expectAccessible(page);

  const rival = await sitting.page(visit, 1);
  await expect(rival.getByText("Orders", { exact: true })).toBeVisible();
  await expect(rival.locator(".plan text")).toHaveCount(0);
  await makeMove(rival, (await sitting.match(1)).legal[0]);
  await atPly(rival, ply + 3);
  await expect(rival.locator(`[data-peg="${from}"]`)).toHaveCount(1);
  await expect(page.getByRole("list", { name: "Planned moves" })).toHaveText(`1. ${forth}`);
  await button(page, `Withdraw ${forth}`).tap();
  await expect(page.getByText("Orders", { exact: true })).toBeVisible();
});

test("against a person, a standing order allows in Baseball and the browser does not", async ({
  visit,
  server,
}) => {
  const sitting = await Sitting.open(server, { game: "baseball" }, 2);
  const { seat, ply } = await sitting.playUntil(({ legal }) => legal.includes("allow"));
  const page = await sitting.page(visit, seat ?? 0);
  await page.getByText("Orders", { exact: true }).click();
  await expect(page.getByLabel("Allow by itself")).toHaveCount(0);
  await page.getByLabel("Allow everything").check();
  await atPly(page, ply + 1);
  await page.reload();
  await page.getByText("Orders (1)").click();
  await expect(page.getByLabel("Allow everything")).toBeChecked();
  await expectAccessible(page);
});
