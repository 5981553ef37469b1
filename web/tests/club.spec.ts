/** All that is round the games: lobbies, quick match, chat, ratings and history. */

import { readFileSync } from "node:fs";
import { form } from "./rig/account.ts";
import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { goTo } from "./rig/frame.ts";
import { scan } from "./rig/qr.ts";
import {
  atPly,
  button,
  byTurn,
  choose,
  codeOf,
  duel,
  openTable,
  resign,
  result,
  takeTurn,
} from "./rig/table.ts";

test.use({ ownServer: "club" });

test("a lobby is listed live, and its host seats bots, removes one and starts early", async ({
  visit,
}) => {
  const passer = await visit();
  const host = await visit("new/combat", PHONE);
  await choose(host, "Seats", "6");
  const link = await openTable(host);

  expect(await scan(host.getByRole("img", { name: /QR code/ }))).toBe(link);

  await button(host, "Add a bot").tap();
  await button(host, "Remove").tap();
  await expect(host.getByText("Easy bot")).toHaveCount(0);
  await button(host, "Add a bot").tap();
  await expectAccessible(host);

  await passer.getByRole("link", { name: /Join · 2\/6/ }).click();
  await button(host, "Start with 3").tap();
  await expect(passer.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(3);
});

test("names and chat stay text, a spectator watches, and a mute hides lines", async ({ visit }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const host = await visit("new/combat");
  await host.getByLabel("Private").check();
  await openTable(host);
  const friend = await visit("account");
  await form(friend, "Register").getByLabel("Name", { exact: true }).fill(markup);
  await form(friend, "Register").getByLabel("Password").fill("correct horse");
  await friend.getByLabel("Type it again").fill("correct horse");
  await button(friend, "Register").click();
  await expect(button(friend, "Log out")).toBeVisible();
  await friend.getByRole("link", { name: "Play", exact: true }).click();
  await expect(friend.getByRole("banner")).toContainText(markup);
  await friend.getByLabel("Invite code").fill(` ${codeOf(host).toLowerCase()} `);
  await button(friend, "Join").click();

  await button(friend, "Chat").click();
  await friend.getByLabel("Message").fill("<b>hello</b>");
  await button(friend, "Send").click();
  await button(host, "Chat 1 new").click();
  await expect(host.getByRole("log", { name: "Chat" })).toHaveText(`${markup} <b>hello</b>`);
  await expect(host.locator("main img")).toHaveCount(0);
  await button(host, `Mute, block or report ${markup}`).click();
  await button(host, "Mute").click();
  await expect(host.getByRole("log", { name: "Chat" })).not.toContainText("hello");

  const latecomer = await visit(`join/${codeOf(host)}`);
  await expect(latecomer.getByText("You are watching.")).toBeVisible();
  await takeTurn((await byTurn(host, friend))[0]);
  await atPly(latecomer, 1);
  await expect(host.getByText("1 watching")).toBeVisible();
  await expect(latecomer.locator("[data-spot]")).toHaveCount(0);
});

test("a rated quick match runs clocks and reaches the profile, the leaders and the history", async ({
  visit,
}) => {
  const pages = [await visit("quick/combat"), await visit("quick/combat")];
  for (const page of pages) {
    await page.getByLabel("Rated").check();
    await button(page, "10 min + 10 s").click();
  }
  const [winner, loser] = await byTurn(pages[0], pages[1]);
  await takeTurn(winner);
  await takeTurn(loser);
  const clock = loser.locator(".clock.running");
  await expect(clock).not.toHaveText(await clock.innerText());
  await expect(button(winner, "Hint")).toHaveCount(0);
  await resign(loser);
  await expect(result(winner)).toHaveText("You win");

  const name = await winner.locator(".me bdi").innerText();
  await winner
    .locator(".seats li", { has: winner.locator(".you") })
    .getByRole("link")
    .click();
  await expect(winner.getByRole("img", { name: /^Rating from 1500 to 1[5-9]\d\d/ })).toBeVisible();

  await winner.getByRole("link", { name: "Search all their matches" }).click();
  await expect(winner.getByRole("link", { name: /You won/ })).toHaveCount(1);
  const saving = winner.waitForEvent("download");
  await button(winner, "Export CSV").click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain(name);
  await winner.getByLabel("Player's result").selectOption("loss");
  await button(winner, "Search").click();
  await expect(winner.getByText("No match fits these filters.")).toBeVisible();

  await goTo(winner, "Community", "Leaders");
  await expect(winner.getByRole("region", { name: "Not ranked yet" })).toContainText(name);
});

test("a drawn match is replayed from a link to any ply, and its rematch is followed", async ({
  visit,
}) => {
  const [first, second] = await duel(await visit("new/combat"), visit);
  for (const page of [first, second, first]) await takeTurn(page);
  await button(first, "Offer a draw").click();
  await button(second, "Accept").click();
  await expect(result(first)).toHaveText("Drawn");

  const reader = await visit(`match/${codeOf(first)}?ply=1`);
  await atPly(reader, 1);
  await reader.keyboard.press("ArrowRight");
  await expect(reader).toHaveURL(/\?ply=2$/);
  await reader.getByRole("slider", { name: "Move" }).fill("0");
  await atPly(reader, 0);
  await expect(reader.getByText("The opening position.")).toBeVisible();

  await button(first, "Rematch").click();
  await button(second, "Accept").click();
  for (const page of [first, second])
    await expect(page.getByText("Match 2 of the series")).toBeVisible();
  await first.goBack();
  await expect(first.getByRole("link", { name: "Go to the rematch" })).toBeVisible();
});

test("the daily deal is the same for two, and a result reaches its board", async ({ visit }) => {
  const tables = [];
  const pages = [await visit("daily"), await visit("daily")];
  for (const page of pages) {
    await button(page.getByRole("region", { name: "Cornerstones" }), "Play today's deal").click();
    await atPly(page, 0);
    tables.push(await page.getByRole("group", { name: "Cards on the table" }).ariaSnapshot());
  }
  expect(tables[0]).toContain("at 0,0");
  expect(tables[0]).toBe(tables[1]);

  const [page] = pages;
  await button(page, "Give up").click();
  await button(page, "Really give up?").click();
  await expect(page.getByText("This deal can be checked when its day is over.")).toBeVisible();
  await page.getByRole("link", { name: "Today's board" }).click();
  await expect(page.getByRole("table")).toContainText(await page.locator(".me bdi").innerText());
});
