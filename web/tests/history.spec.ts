/** What has been played: the history and its exports, profiles, leaders and the daily deal. */

import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { as, begun, guest, played } from "./rig/people.ts";
import { atPly, button, codeOf } from "./rig/table.ts";

function rows(page: Page): Locator {
  return page.locator(".matches li");
}

async function saved(page: Page, label: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFileSync(await file.path(), "utf8");
}

test("a match that crosses midnight is found under the day that its row shows", async ({
  visit,
  server,
}) => {
  const people = [await guest(server, "Dawn"), await guest(server, "Dusk")];
  const match = await played(server, people);
  // These zones are 26 hours apart, so at any time at least one of them is not on UTC's day.
  for (const timezoneId of ["Pacific/Kiritimati", "Etc/GMT+12"]) {
    const page = await visit("", { timezoneId, locale: "en-GB" });
    // The server's clock cannot be moved, so its answer is made to end the match a day later.
    await page.route("**/api/v1/matches?player=*", async (route) => {
      const url = route.request().url().replace("lozenge.test", "127.0.0.1");
      const json = await (await route.fetch({ url })).json();
      for (const listed of json.matches)
        listed.ended_at = new Date(Date.parse(listed.ended_at) + 86_400_000).toISOString();
      await route.fulfill({ json });
    });
    await page.goto(`history?player=${people[0].player.id}`);
    const opened = new Date(match.created_at);
    const shown = opened.toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: timezoneId });
    await expect.soft(rows(page)).toContainText(shown);

    const day = Date.parse(opened.toLocaleDateString("sv", { timeZone: timezoneId }));
    for (const later of [-1, 0, 1]) {
      const asked = new Date(day + later * 86_400_000).toISOString().slice(0, 10);
      await page.getByLabel("From").fill(asked);
      await page.getByLabel("To", { exact: true }).fill(asked);
      await Promise.all([page.waitForResponse(/since=/), button(page, "Search").click()]);
      await expect.soft(later ? page.getByText("No match fits") : rows(page)).toBeVisible();
    }
  }
});

test("names are offered as one types, and neither ids nor the API's words are shown", async ({
  visit,
  server,
}) => {
  const own = await guest(server, "Mina");
  const twins = [await guest(server, "Jade Ibis"), await guest(server, "Jade Ibis")];
  await played(server, [own, twins[0]]);
  await played(server, [twins[1], own]);
  await played(server, [own, await guest(server, "Kit")]);
  const page = await visit("history", { ...PHONE, ...as(server, own) });
  await page.getByRole("link", { name: "Mine" }).tap();
  await expect(rows(page)).toHaveCount(3);
  await expect.soft(page.getByLabel("Player", { exact: true })).toHaveValue("Mina");

  await page.getByRole("link", { name: "Everyone's" }).tap();
  await page.getByText("Filters", { exact: true }).tap();
  await page.getByLabel("Player's result").selectOption("loss");
  await button(page, "Search").tap();
  await expect.soft(rows(page)).toHaveText([/Jade Ibis won/]);

  await page.goto("history");
  await page.getByText("Filters").tap();
  await page.getByLabel("Opponent").fill("jad");
  await expect(page.getByRole("listbox").getByRole("option")).toHaveCount(2);
  await expectAccessible(page);
  for (const key of ["ArrowDown", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(rows(page)).toHaveCount(1);
  await expect(page.getByLabel("Opponent")).toHaveValue("Jade Ibis");

  await page.getByLabel("Opponent").fill("Nobody Known");
  await button(page, "Search").tap();
  await expect(page.getByRole("alert")).toContainText("is called “Nobody Known”");
  await page.getByLabel("Opponent").fill(" KIT ");
  await button(page, "Search").tap();
  await expect(rows(page)).toHaveText([/Kit/]);
});

test("the history is filtered by rated, seats and rules", async ({ visit, server }) => {
  const people = await Promise.all(["Fia", "Flo", "Fox"].map((name) => guest(server, name)));
  await played(server, people);
  await played(server, people.slice(0, 2), { rated: true });
  await played(server, people.slice(0, 2), { options: { board: "classic" } });
  const page = await visit(`history?player=${people[0].player.id}`);
  for (const [choices, found] of [
    [{ Rated: "Yes" }, /Rated/],
    [{ Rated: "Any", Seats: "3" }, /Fox/],
    [{ Seats: "Any", Game: "Diamond Combat", Board: "Classic" }, /Chinese Checkers/],
  ] as const) {
    for (const [name, label] of Object.entries(choices))
      await page.getByLabel(name, { exact: true }).selectOption({ label });
    await button(page, "Search").click();
    await expect(rows(page)).toHaveText([found]);
  }
  await page.reload();
  await expect(page.getByLabel("Board")).toHaveValue("classic");
});

test("the history is paged, and keeps its filter", async ({ visit, server }) => {
  const { token, player } = await guest(server, "Paige");
  const codes: string[] = [];
  for (let n = 0; n < 22; n++) {
    const { code } = await server.api("matches", { game: "tomb" }, token);
    await server.api(`matches/${code}/resign`, {}, token);
    codes.push(`match/${code}`);
  }
  const page = await visit(`history?player=${player.id}`);
  await expect(rows(page)).toHaveCount(20);
  await page.getByRole("link", { name: "Older matches" }).click();
  await expect(rows(page)).toHaveCount(2);
  await expect(rows(page).last().getByRole("link")).toHaveAttribute("href", codes[0]);
  await page.getByRole("link", { name: "Newest matches" }).click();
  await expect(rows(page).first().getByRole("link")).toHaveAttribute("href", codes[21]);
});

test("an export says what it holds back", async ({ visit, server }) => {
  const people = [await guest(server, "Xena"), await guest(server, "Yuri")];
  await played(server, people);
  await begun(server, people);
  const daily = await server.api("matches", { game: "tomb", deal: "daily" }, people[0].token);
  await server.api(`matches/${daily.code}/resign`, {}, people[0].token);

  const page = await visit("account", as(server, people[0]));
  await saved(page, "Export everything");
  await expect.soft(page.getByText("with 2 matches held back")).toBeVisible();
  await page.goto(`history?player=${people[0].player.id}`);
  await saved(page, "Export records");
  await expect.soft(page.getByText("with 2 matches held back")).toBeVisible();
  const seats = await saved(page, "Export CSV by seat");
  expect(seats.trim().split("\n")).toHaveLength(1 + 2 + 1);
  await expect(page.getByText("with 1 match held back")).toBeVisible();
});

test("a profile says that it counts places against the viewer", async ({ visit, server }) => {
  const people = await Promise.all(["Win", "Two", "Last"].map((name) => guest(server, name)));
  await played(server, people);
  const page = await visit(`players/${people[2].player.id}`, as(server, people[1]));
  const panel = page.locator(".panel", { hasText: "Against you" });
  await expect(panel.locator("dl > div")).toHaveText([
    "You placed higher1",
    "You placed lower0",
    "Level0",
  ]);
});

test("provisional players are set apart on the leaderboard, unranked", async ({
  visit,
  server,
}) => {
  const [old, poor, fresh] = await Promise.all(
    ["Vera", "Ned", "Nova"].map((n) => guest(server, n)),
  );
  for (let n = 0; n < 5; n++) await played(server, [old, poor], { rated: true });
  await played(server, [fresh, old], { rated: true });
  const page = await visit("leaders/combat", PHONE);
  await expect(page.getByRole("row", { name: /Ned/ })).toHaveText(/^2Ned/);
  const apart = page.getByRole("region", { name: "Not ranked yet" });
  await expect(apart).toContainText("fewer than five matches");
  await expect(apart.getByRole("row", { name: /Nova/ })).toHaveText(/^Nova guest\d+\?1$/);
});

test("a second try at the daily deal is warned of, and an open one is not", async ({
  visit,
  server,
}) => {
  const day = await guest(server, "Daisy");
  const page = await visit("daily", { ...PHONE, ...as(server, day) });
  const play = button(page.getByRole("region", { name: "Napoleon's Tomb" }), "Play today's deal");
  await play.tap();
  await atPly(page, 0);
  const first = codeOf(page);
  await page.goBack();
  await play.tap();
  await expect(page).toHaveURL(`match/${first}`);

  await page.goBack();
  await server.api(`matches/${first}/resign`, {}, day.token);
  await play.tap();
  await expect(page.getByRole("alertdialog")).toContainText("will not be on the board");
  await expectAccessible(page);
  expect((await server.api("me/matches", undefined, day.token)).matches).toEqual([]);
  await page.keyboard.press("Enter");
  await expect(play).toBeFocused();
  await play.tap();
  await button(page, "Play it for practice").tap();
  await atPly(page, 0);
  expect(codeOf(page)).not.toBe(first);
});

test("the daily deal's page moves on at midnight UTC, and says when that is here", async ({
  visit,
}) => {
  const page = await visit();
  await page.clock.install({ time: "2031-03-01T23:00:00Z" });
  await page.goto("daily");
  await expect.soft(page.getByText(/midnight UTC, which is 2:00\sPM for you/)).toBeVisible();
  await expect(page.getByLabel("Board of")).toHaveValue("2031-03-01");
  await page.clock.fastForward("01:00:00");
  await expect(page.getByLabel("Board of")).toHaveValue("2031-03-02");
});
