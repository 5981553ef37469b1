/** Presets and the ladder of bots, wherever a match is set up. */

import type { Page } from "@playwright/test";
import type { Description, Ladder, Preset } from "../src/api/types.ts";
import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { as, guest, playByHints, played } from "./rig/people.ts";
import type { Server } from "./rig/programs.ts";
import { button, changeOptions, choose, codeOf, myTurn, openTable, result } from "./rig/table.ts";

async function presetsOf(server: Server, game: string): Promise<Preset[]> {
  const { games }: { games: Description[] } = await server.api("games");
  return games.find(({ id }) => id === game).presets;
}

function slider(page: Page, game: string) {
  return page.getByRole("region", { name: game }).getByRole("slider", { name: "Bots" });
}

test("a table has the best preset unless another is chosen, and a changed option is spelt out", async ({
  visit,
  server,
}) => {
  const [best, ...others] = await presetsOf(server, "fantan");
  const page = await visit("new/fantan");
  const lead = page.locator(".lead");
  await expect(page.getByRole("radio", { name: best.name, exact: true })).toBeChecked();
  await expect(page.getByLabel("Jokers")).toBeHidden();
  await openTable(page);
  await expect(lead).toContainText(`${best.name}${best.meaning}`);

  await page.goto("new/fantan");
  await changeOptions(page, others.at(-1).name);
  await openTable(page);
  expect((await server.api(`matches/${codeOf(page)}`)).preset).toBe(others.at(-1).id);

  await page.goto("new/fantan");
  await changeOptions(page, best.name);
  await page.getByLabel("Jokers").check();
  await page.getByLabel("Target").fill("");
  await openTable(page);
  await expect(lead).toContainText("Jokers");
  const { options } = await server.api(`matches/${codeOf(page)}`);
  expect([options.jokers, options.target ?? null]).toEqual([true, null]);
});

test("every preset of the form opens a match that has its name", async ({ visit, server }) => {
  const page = await visit();
  for (const preset of await presetsOf(server, "combat")) {
    await page.goto("new/combat");
    await choose(page, "Way to play", preset.name);
    await openTable(page);
    await expect(page.locator(".lead")).toContainText(`2 seats · ${preset.name}`);
  }
});

test("the table tells of the race, the truce and a second pass", async ({ visit, server }) => {
  const session = await guest(server, "Rae");
  const { token } = session;
  const race = await server.api(
    "matches",
    { game: "combat", preset: "quick", bots: ["easy"] },
    token,
  );
  const page = await visit(`match/${race.code}`, as(server, session));
  await expect(page.locator(".stage")).toContainText("Win with 3 supers across");
  await expect(page.getByRole("list", { name: "Players" })).toContainText("0 of 3 across");

  const people = [session, await guest(server, "Ray")];
  const { code } = await played(server, people, { preset: "full" });
  await page.route(`**/${code}/positions?*`, async (route) => {
    const json = await server.api(`matches/${code}/positions`);
    for (const [ply, { view }] of json.positions.entries())
      for (const seat of view.seats) seat.turns = view.truce - 2 + ply;
    await route.fulfill({ json });
  });
  await page.goto(`match/${code}?ply=0`);
  await expect(page.locator(".stage")).toContainText("Last turn for captures");
  await button(page, "Next move").click();
  await expect(page.locator(".stage")).toContainText("Truce: no captures");

  const tomb = await server.api("matches", { game: "tomb", options: { passes: 2 } }, token);
  for (let ply = 0; ply < 52; ply++)
    await server.api(`matches/${tomb.code}/moves`, { ply, move: "draw" }, token);
  await page.goto(`match/${tomb.code}`);
  await button(page, "Stock, empty: turn the waste over for the next pass").click();
  await expect(page.getByText(/^In the stock:/)).toBeVisible();
  await expect(page.getByRole("list", { name: "Players" })).toContainText("51 cards in stock");
});

test("one tap plays the best preset at the chosen step, and a lobby seats a bot at any", async ({
  visit,
  server,
}) => {
  const [best] = await presetsOf(server, "combat");
  const { steps, games }: Ladder = await server.api("ladder");
  const { suggested } = games.find(({ game }) => game === "combat");
  const page = await visit("", PHONE);
  const combat = slider(page, "Diamond Combat");
  await expect(combat).toHaveValue(`${suggested}`);
  await expect(combat).toHaveAttribute("aria-valuetext", /Easy, suggested$/);
  await combat.press("ArrowRight");
  await button(page, "Play a bot").first().tap();
  await myTurn(page);
  await expect(page.getByRole("list", { name: "Players" })).toContainText(`step ${suggested + 1}`);
  await page.goto("./");
  await expect(page.locator(".yours")).toContainText(`Diamond Combat · ${best.name}`);

  await page.goto("new/fantan");
  await openTable(page);
  await page.getByRole("slider", { name: "Bots" }).press("End");
  await button(page, "Add a bot").tap();
  await expect(page.getByRole("list", { name: "Seats" })).toContainText(
    `Hard bot step ${steps.length}`,
  );
  await expectAccessible(page);
});

test("whoever beats a bot is offered a higher step, with the same rules", async ({
  visit,
  server,
}) => {
  const session = await guest(server, "Una");
  const request = { game: "combat", options: { max_turns: 10 }, bots: ["easy"], bot_step: 1 };
  const page = await visit("", as(server, session));
  // The weakest bot now and then wins so short a race.
  await expect(async () => {
    const { code } = await server.api("matches", request, session.token);
    await playByHints(server, code, session);
    await page.goto(`match/${code}`);
    expect(await result(page).textContent()).toBe("You win");
  }).toPass();
  const up = button(page, /^Up to step \d+$/);
  const step = Number((await up.textContent()).match(/\d+/)[0]);
  expect(step).toBeGreaterThan(1);
  await up.click();
  await expect(page.getByRole("list", { name: "Players" })).toContainText(`step ${step}`);
  expect((await server.api(`matches/${codeOf(page)}`)).options.max_turns).toBe(10);
});
