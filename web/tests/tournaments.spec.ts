/** Tournaments, from the organiser's form to the podium. */

import { readFileSync } from "node:fs";
import { expectAccessible } from "./rig/axe.ts";
import { confirm, Evening, ownPart, pairings, standings } from "./rig/events.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { as, member } from "./rig/people.ts";
import { scan } from "./rig/qr.ts";
import { atPly, button, choose, codeOf, resign, result } from "./rig/table.ts";

test.use({ ownServer: "tournaments" });

const MARKUP = "<b>Bo</b> & co";

test("an evening is set up on a phone, entered by its QR code, and played to a podium", async ({
  visit,
  server,
}) => {
  const host = await visit("", { ...PHONE, ...as(server, await member(server, "Olga")) });
  await host.getByRole("link", { name: "Tournaments" }).tap();
  await host.getByRole("link", { name: "Organise a tournament" }).tap();
  await host.getByLabel("Name").fill("<i>Friday</i>");
  await host.getByLabel("Rounds").fill("4");
  await host.getByText("Start time, limits and rating").tap();
  await expectAccessible(host);
  await button(host, "Create the tournament").tap();
  await expect(host.getByRole("heading", { level: 1 })).toHaveText("<i>Friday</i>");
  await expect(
    host.getByText("Diamond Combat · Quick · Swiss · 4 rounds · 5 min + 3 s"),
  ).toBeVisible();
  const link = await scan(host.getByRole("img", { name: /QR code/ }));
  expect(link).toBe(`${server.url}t/${codeOf(host)}`);

  const ann = await visit(link, PHONE);
  await expectAccessible(ann);
  await ann.getByLabel("Your name").fill("Ann");
  await ann.keyboard.press("Enter");
  await expect(ownPart(ann)).toBeFocused();
  await expect(button(ann, "Start")).toHaveCount(0);
  await expect(standings(host)).toHaveText(["Ann guest"]);
  await button(host, "Start").tap();
  await expect(host.getByText("Too few players have entered.")).toBeVisible();

  const bo = await visit();
  await bo.getByLabel("Invite code").fill(codeOf(host).toLowerCase());
  await button(bo, "Join").click();
  await bo.getByLabel("Your name").fill("Bo");
  await button(bo, "Enter").click();
  await expect(standings(host)).toHaveCount(2);
  await button(host, "Start").tap();
  await expect(host.getByText(/4 rounds are more than 2 players can play/)).toBeVisible();
  await expectAccessible(host);
  await confirm(host, "Cancel it");
  await expect(ann.getByText("Cancelled")).toBeVisible();

  await host.goto("tournaments/new");
  await host.getByLabel("Name").fill("Saturday");
  await button(host, "Create the tournament").tap();
  await expect(button(host, "Start")).toBeVisible();
  for (const page of [ann, bo]) {
    await page.goto(host.url());
    await button(page, "Enter").click();
    await expect(ownPart(page)).toContainText("You are in.");
  }
  await bo.goto("./");
  await expect(bo.getByRole("link", { name: /Friday/ })).toHaveCount(0);
  await bo.getByRole("link", { name: /Saturday/ }).click();
  await expect(ownPart(bo)).toContainText("You are in.");
  await button(host, "Start").tap();
  await Promise.all([atPly(ann, 0), atPly(bo, 0)]);
  await expect(button(bo, /^(Hint|Take back|Abort)$/)).toHaveCount(0);

  // One who looks at the standings in mid-match is left there.
  await bo.getByRole("link", { name: "Tournament", exact: true }).click();
  await expectAccessible(bo);
  await bo.getByRole("link", { name: "Go to your table" }).click();
  await resign(bo);
  await expect(result(ann)).toHaveText("You win");
  await expect(ann.getByText("The tournament is over.")).toBeVisible();
  await expect(button(ann, "Rematch")).toHaveCount(0);
  await expectAccessible(ann);
  await ann.getByRole("link", { name: "To the tournament" }).tap();
  await expect(ownPart(ann)).toHaveText("Your place: 1 of 2");
  await expect(host.getByRole("list", { name: "Podium" }).getByRole("listitem")).toHaveText([
    /1 point.*Ann/,
    /0 points.*Bo/,
  ]);
  await expectAccessible(host);

  for (const kind of ["CSV", "JSON", "TRF"]) {
    const saving = host.waitForEvent("download");
    await button(host, `Export ${kind}`).tap();
    expect(readFileSync(await (await saving).path(), "utf8")).toContain("Ann");
  }
});

test("the form offers only what the game can have, and a refusal keeps what was typed", async ({
  visit,
  server,
}) => {
  await expect((await visit("tournaments/new")).getByText(/^Only a registered/)).toBeVisible();
  const page = await visit("tournaments/new", as(server, await member(server, "Pia")));
  const formats = page.getByRole("group", { name: "Format" }).locator("label");
  const duplicate = page.getByLabel("Duplicate deals");
  await expect(formats).toHaveText(["Swiss", "Round robin", "Knockout", "Arena"]);
  await expect(duplicate).toHaveCount(0);
  await choose(page, "Format", "Knockout");
  await page.getByLabel("Game", { exact: true }).selectOption("Napoleon's Tomb");
  await expect(formats).toHaveText(["Race", "Arena"]);
  await expect(page.getByLabel("Race")).toBeChecked();
  await page.getByLabel("Game", { exact: true }).selectOption("Branching Fantan");
  await expect(formats).toHaveText(["Swiss", "Arena"]);
  await duplicate.check();
  await choose(page, "Clock", "None");
  await expect(page.getByText(/one absent player holds up the round/)).toBeVisible();

  await page.getByLabel("Name").fill("Fours");
  await page.getByText("Start time, limits and rating").click();
  await page.getByLabel("Round limit", { exact: true }).fill("2");
  await page.getByLabel("Round limit: unit").selectOption("hours");
  await expect(page.getByText(/one absent player holds up the round/)).toHaveCount(0);
  await page.getByLabel("Start time", { exact: true }).fill("2020-01-01T19:00");
  await button(page, "Create the tournament").click();
  await expect(page.getByRole("alert")).toHaveText("The start is in the past.");

  // The browser's zone is 14 hours ahead of UTC.
  const inTwoHours = new Date(Date.now() + 16 * 3_600_000).toISOString().slice(0, 16);
  await page.getByLabel("Start time", { exact: true }).fill(inTwoHours);
  await button(page, "Create the tournament").click();
  await expect(page.getByText("Tables of 4 · Duplicate deals · 2 h a round")).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText(/^Starts in 1:5\d:\d\d$/);
});

test("a player goes from a result to the next table, and an organiser runs the rounds", async ({
  visit,
  server,
}) => {
  const organiser = await member(server, "Quin");
  const evening = await Evening.plan(server, organiser, { rounds: 3, break_seconds: 3 });
  const [ann] = await evening.enter("Ann", MARKUP, "Cy", "Di", "Ed");
  const host = await visit(evening.path, { ...PHONE, ...as(server, organiser) });
  const player = await visit(evening.path, as(server, ann));

  await host.getByRole("button", { name: /^Ed/ }).tap();
  await confirm(host, "Remove from the tournament");
  await expect(standings(player)).toHaveCount(4);
  await expect(standings(player).nth(1)).toContainText(MARKUP);
  const ed = await visit(evening.path, as(server, evening.players[4]));
  await expect(ownPart(ed)).toHaveText("An organiser has removed you.");
  await host.getByText("Removed", { exact: true }).tap();
  await button(host, "Let back Ed").tap();
  await expect(host.getByText("Ed may enter again.")).toBeVisible();
  await button(ed, "Enter").click();
  await expect(standings(host)).toHaveCount(5);
  await confirm(ed, "Withdraw");
  await expect(standings(host)).toHaveCount(4);

  await button(host, "Start").tap();
  await atPly(player, 0);
  const first = player.url();
  await button(host, "Pause").tap();
  await expect(button(host, "Resume")).toBeVisible();
  await evening.settle(await evening.tables(1));
  await expect(player.getByRole("region", { name: "Result" })).toContainText("Paused");
  await expect(standings(host).first()).toContainText(/^1Ann guest\s*1/);

  await choose(host, "Show", "Pairings");
  await host.getByRole("button", { name: /^Correct the result of .*Ann/ }).tap();
  await choose(host, "Result", "Draw");
  await expectAccessible(host);
  await button(host, "Save the result").tap();
  await expect(pairings(host).filter({ hasText: "Ann" })).toContainText(/0\.5.*0\.5Corrected/);
  await expectAccessible(host);

  await button(host, "Resume").tap();
  await expect(player).not.toHaveURL(first);
  await expect(player.locator(".match")).toHaveAttribute("data-status", "playing");
  await expect(host.getByLabel("Round", { exact: true })).toHaveValue("2");
  await host.getByLabel("Round", { exact: true }).selectOption("Round 1");
  await expect(pairings(host).filter({ hasText: "Corrected" })).toHaveCount(1);

  await confirm(host, "End early");
  await expect(player.getByText(/so it was judged as it stood/)).toBeVisible();
  await expect(host.getByText("Ended early")).toBeVisible();
});

test("one who misses a match is paused and returns, and can withdraw and return", async ({
  visit,
  server,
}) => {
  const clock = { type: "live", base_secs: 15, increment_secs: 0 };
  const terms = { clock, rounds: 3, break_seconds: 600 };
  const evening = await Evening.plan(server, await member(server, "Rae"), terms);
  await evening.enter("Ann", "Bo", "Cy", "Di");
  await evening.order("start");
  const tables = await evening.tables(1);
  const [late, later] = tables.map(({ players }) =>
    evening.players.find(({ player }) => player.id === players[0]),
  );
  const atTable = await visit(evening.path, { ...PHONE, ...as(server, late) });
  await atPly(atTable, 0);
  await expect(button(atTable, "Return to play")).toBeVisible({ timeout: 90_000 });
  await expectAccessible(atTable);
  await button(atTable, "Return to play").tap();
  await expect(atTable.getByRole("timer").last()).toHaveText(/^Next matches in \d+:\d\d$/);

  const page = await visit(evening.path, as(server, later));
  await expect(ownPart(page)).toContainText("You missed a match");
  await expect(standings(page).filter({ hasText: "paused" })).toHaveCount(1);
  await button(page, "Return to play").click();
  await confirm(page, "Withdraw");
  await expect(ownPart(page)).toContainText("You have withdrawn.");
  await button(page, "Return to play").click();
  await expect(ownPart(page)).toContainText("You are in.");
  await choose(page, "Show", "Pairings");
  await expect(pairings(page)).toHaveText([/No-show/, /No-show/]);
});

test("a duplicate deal is sealed until its last table ends, and then opens in place", async ({
  visit,
  server,
}) => {
  const terms = { game: "baseball", seats: 2, duplicate: true, rounds: 1 };
  const evening = await Evening.plan(server, await member(server, "Sol"), terms);
  const [ann] = await evening.enter("Ann", "Bo", "Cy", "Di");
  const page = await visit("cards", as(server, ann));
  const outsider = await visit(`${evening.path}?show=pairings`);
  // The round begins before the page has heard which matches the player had.
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/me/matches*", (route) => released.then(() => route.continue()));
  await page.goto(evening.path);
  await expect(ownPart(page)).toContainText("You are in.");
  await evening.order("start");
  await evening.tables(1);
  release();
  await atPly(page, 0);
  await resign(page);
  await expect(page.getByText(/The deal is sealed while other tables play it/)).toBeVisible();
  await expect(page.getByText("1 table is playing")).toBeVisible();
  await expect(page.getByRole("slider")).toHaveCount(0);
  await expect(pairings(outsider).filter({ hasText: "Ann" })).toContainText("Waits for the other");
  await expect(pairings(outsider).getByRole("link")).toHaveCount(0);
  await expect((await visit(page.url())).getByText(/^Other tables are still/)).toBeVisible();

  await evening.settle(
    (await evening.tables(1)).filter((it) => !it.players.includes(ann.player.id)),
  );
  await expect(page.getByText("Deal verified by this browser")).toBeVisible();
  await expect(page.getByRole("slider")).toBeVisible();
  await expect(page.getByText(/The deal is sealed/)).toHaveCount(0);
  await expect(pairings(outsider).getByRole("link", { name: /^Replay/ })).toHaveCount(2);
  await expect(button(outsider, "Export TRF")).toHaveCount(0);
});

test("a knockout's bracket has its byes, and follows each winner to the final", async ({
  visit,
  server,
}) => {
  const evening = await Evening.plan(server, await member(server, "Tam"), { format: "knockout" });
  await evening.enter("Ann", "Bo", "Cy", "Di", "Ed", "Flo");
  await evening.order("start");
  const page = await visit(evening.path, PHONE);
  const ties = (round: string) =>
    page.getByRole("list", { name: round, exact: true }).getByRole("listitem");
  await expect(ties("Quarter-finals").filter({ hasText: "Bye" })).toHaveText([/^Ann/, /^Bo/]);
  await expect(ties("Semi-finals")).toHaveText([/Ann.*To be decided/, /Bo.*To be decided/]);
  await expect(ownPart(page)).toHaveText("It is too late to enter.");
  await evening.settle(await evening.tables(1));
  await expect(ties("Semi-finals")).toHaveText([/Ann.*Di/, /Bo.*Cy/]);
  await expectAccessible(page);
  await evening.settle(await evening.tables(2));
  await evening.settle(await evening.tables(3));
  await expect(ties("Final")).toHaveText(/^Ann guestgoes through1Bo guest0$/);
  await expect(page.getByRole("list", { name: "Podium" }).getByRole("listitem")).toHaveText([
    /Ann/,
    /Bo/,
    /Cy.*Di/,
  ]);
});

test("bots fill an arena, which takes a newcomer to a table and counts down", async ({
  visit,
  server,
}) => {
  const organiser = await member(server, "Uma");
  const evening = await Evening.plan(server, organiser, { format: "arena" });
  const host = await visit(evening.path, as(server, organiser));
  await host.locator("summary", { hasText: "Add bots" }).click();
  await choose(host, "Bots", "Easy");
  await host.getByLabel("How many").fill("2");
  await button(host, "Add bots").click();
  await expect(standings(host)).toHaveText(["Bot 1 (easy)", "Bot 2 (easy)"]);
  await evening.enter("Ann");
  await button(host, "Start").click();
  await expect(host.getByRole("timer")).toHaveText(/^(30|29):\d\d left$/);

  const late = await visit(evening.path, PHONE);
  await button(late, "Enter").tap();
  // It has the name that it has in the standings.
  const seats = late.getByRole("list", { name: "Players" });
  await expect(seats).toContainText("(easy)");
  const { pairings: tables, standings: rows } = await evening.read();
  const bot = rows.find(({ bot, player }) => bot && tables.at(-1).players.includes(player.id));
  await expect(seats).toContainText(bot.player.name);
});

test("the standings catch up after the server has been away", async ({ visit, server }) => {
  const evening = await Evening.plan(server, await member(server, "Vic"));
  await evening.enter("Ann");
  const page = await visit(evening.path);
  await expect(standings(page)).toHaveCount(1);
  await expect(page.getByRole("img", { name: /QR code/ })).toBeVisible();
  await server.crash();
  await expect(page.getByRole("alert")).toHaveText("The server cannot be reached just now.");
  await expect(standings(page)).toHaveCount(1);
  await server.start();
  await evening.enter("Bo");
  await expect(standings(page)).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
