/** What a match's page says is true, in a player's words, and leads somewhere. */

import type { Locator, Page } from "@playwright/test";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { Sitting, TEN_MINUTES } from "./rig/sitting.ts";
import { atPly, button } from "./rig/table.ts";

test.use({ ownServer: "telling" });

const news = (page: Page): Locator => page.getByRole("region", { name: "News" });
const ending = (page: Page): Locator => page.getByRole("region", { name: "Result" });
const moves = (page: Page): Locator => page.getByRole("log", { name: "Moves" });

test("an offer that is withdrawn, declined or played past says so, and so does a rival who has left", async ({
  visit,
  server,
}) => {
  const sitting = await Sitting.open(server, { game: "combat", seats: 2 }, 2);
  const { ply } = await sitting.underWay();
  const page = await sitting.page(visit, 0, PHONE);
  await sitting.send(1, "PUT", "offers/draw");
  await sitting.send(1, "DELETE", "offers/draw");
  await expect.soft(news(page)).toContainText("Cobalt Hoopoe withdraws the offer of a draw.");

  await sitting.send(0, "PUT", "offers/takeback");
  await sitting.send(1, "DELETE", "offers/takeback");
  await expect.soft(news(page)).toContainText("Cobalt Hoopoe says no to a takeback.");

  await sitting.playUntil((now) => now.ply === ply + 1);
  await sitting.send(0, "PUT", "offers/draw");
  await sitting.playUntil((now) => now.ply === ply + 2);
  await expect
    .soft(news(page))
    .toContainText("The offer of a draw lapses, as Cobalt Hoopoe plays on.");

  await sitting.send(1, "POST", "resign");
  await expect.soft(ending(page)).toContainText("Cobalt Hoopoe resigned.");
  const rival = await sitting.page(visit, 1);
  await button(rival, "Rematch").click();
  await expect(page.getByText("Cobalt Hoopoe wants a rematch.")).toBeVisible();
  await rival.getByRole("link", { name: "Lozenge" }).click();
  await expect(page.getByText("wants a rematch, but has left the table.")).toBeVisible();
});

test("a played-out match says why it ended, and its replay has the clocks of each move and outlives a failed request", async ({
  visit,
  server,
}) => {
  const request = {
    game: "combat",
    seats: 2,
    options: { max_turns: 10 },
    clock: { ...TEN_MINUTES, increment_secs: 180 },
  } as const;
  const sitting = await Sitting.open(server, request, 2);
  await sitting.playUntil(() => false);
  const page = await sitting.page(visit);
  await expect.soft(ending(page)).toContainText("All 10 turns were played");

  await page.route("**/positions?*", (route) => route.abort());
  await button(page, "First position").click();
  await expect.soft(page.locator(".prompt")).toContainText("could not be loaded");
  await expect.soft(page.locator(".scrubber")).toContainText("20 / 20");
  await page.unroute("**/positions?*");
  await expect.soft(page.locator(".match")).toHaveAttribute("data-ply", "0");

  await page.goto(`match/${sitting.code}?ply=0`);
  await atPly(page, 0);
  await expect.soft(page.getByRole("timer")).toHaveText(["10:00", "10:00"]);
  await page.getByRole("slider", { name: "Move" }).fill("2");
  await expect.soft(page.getByRole("timer")).toHaveText([/^(12:|13:00)/, /^(12:|13:00)/]);
});

test("the bot that plays on for a resigner is named", async ({ visit, server }) => {
  const sitting = await Sitting.open(server, { game: "combat", seats: 3 }, 3);
  const { ply } = await sitting.underWay();
  await sitting.send(2, "POST", "resign");
  await sitting.playUntil((now) => now.ply >= ply + 3);
  const page = await sitting.page(visit);
  await expect.soft(page.locator(".seats li").last()).toContainText("a bot plays on");
  await expect(moves(page)).toContainText(/Rita resigns.*Bot for Rita (steps|hops)/);
  await expect(moves(page)).not.toContainText(/Bot for Rita.*Rita resigns/);
});

test("bots keep their names in a rematch, to which a private match's spectator is not led", async ({
  visit,
  server,
}) => {
  const request = { game: "combat", seats: 3, bots: ["easy", "easy"], private: true } as const;
  const sitting = await Sitting.open(server, { ...request, bots: [...request.bots] });
  await sitting.underWay();
  await sitting.send(0, "POST", "resign");
  const page = await sitting.page(visit);
  const names = page.locator(".seats bdi");
  await expect(names).toHaveText(["Saffron Gazelle", "Easy bot 1", "Easy bot 2"]);
  await button(page, "Rematch").click();
  await expect(page.getByText("Match 2 of the series")).toBeVisible();
  await expect.soft(names).toHaveText(["Easy bot 2", "Saffron Gazelle", "Easy bot 1"]);

  const watcher = await visit(`match/${sitting.code}`);
  await expect.soft(ending(watcher)).toContainText("Their rematch cannot be watched.");
  await expect(watcher.getByRole("link", { name: "Go to the rematch" })).toHaveCount(0);
});

test("nobody is left at a match that shuts them out, or that never began", async ({
  visit,
  server,
}) => {
  const sitting = await Sitting.open(server, { game: "combat", seats: 2, spectators: "nobody" }, 2);
  await sitting.send(0, "POST", "resign");
  const page = await visit(`match/${sitting.code}`);
  await expect(ending(page)).toBeVisible();
  for (const seat of [0, 1]) await sitting.send(seat, "PUT", "offers/rematch");
  await expect.soft(ending(page)).toContainText("Their rematch cannot be watched.");

  const lobby = await Sitting.open(server, { game: "fantan" });
  await lobby.send(0, "POST", "leave");
  await page.goto(`match/${lobby.code}`);
  await page.getByRole("link", { name: "Try again" }).click();
  await expect(page).toHaveURL(/new\/fantan$/);
});

test("hints and the log are in words, and the places that they name are on the board", async ({
  visit,
  server,
}) => {
  const combat = await Sitting.open(server, { game: "combat", seats: 2 }, 2);
  await combat.underWay();
  const page = await combat.page(visit);
  await expect.soft(page.locator(".coordinates text")).toHaveCount(34);
  await button(page, "Hint").click();
  await expect(page.locator(".hinted")).toHaveCount(1);
  const to = await page.locator(".hinted").getAttribute("data-spot");
  await expect
    .soft(news(page))
    .toContainText(new RegExp(`Hint: move the (peg|super) on \\w+ to ${to}`));
  await expect
    .soft(page.locator(".combat-board text", { hasText: new RegExp(`^${to}$`) }))
    .toBeVisible();

  const patience = await Sitting.open(server, { game: "cornerstones" }, [combat.sessions[0]]);
  await patience.playUntil(
    ({ scores }) => scores[0] === 6,
    ({ legal }) => legal.find((move) => move.includes("@")) ?? "draw",
  );
  await page.goto(`match/${patience.code}`);
  await expect.soft(moves(page)).toContainText(/Lays .+ (above|below|left of|right of) \w+[♣♦♥♠]/);
  const gap = page.locator("[data-gap]").first();
  await expect.soft(gap).toContainText(await gap.getAttribute("data-gap"));
});

test("a refusal goes when another card is picked, and a refused typed move stays", async ({
  visit,
  server,
}) => {
  const sitting = await Sitting.open(server, { game: "fantan", seats: 3 }, 3);
  await sitting.playUntil(
    ({ seat, legal }) => seat === 0 && legal.some((move) => move.includes(",")),
  );
  const page = await sitting.page(visit);
  await page.locator(".held.idle").first().press("Enter");
  await page.locator("[data-gap]").first().click();
  await expect(page.getByRole("alert")).toBeVisible();
  await page.locator(".held.playable").first().press("Enter");
  await expect.soft(page.locator(".prompt")).toContainText("Choose a lit cell.");

  await page.getByText("Type a move").click();
  await page.getByLabel("Move", { exact: true }).fill("AS@9,9");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(button(page, "Play")).toBeEnabled();
  await expect(page.getByLabel("Move", { exact: true })).toHaveValue("AS@9,9");
});

test("a guest with a registered namesake is called a guest once", async ({ visit, server }) => {
  const guest = await server.api("guests", { name: "Samphire" });
  const namesake = await server.api("guests", { name: "Samphire" });
  await server.api("me/register", { name: "Samphire", password: "long enough" }, namesake.token);
  const page = await (await Sitting.open(server, { game: "tomb" }, [guest])).page(visit);
  await expect(page.locator(".seats .name")).toHaveText(/^Samphire \(guest \w+\)$/);
});

test("a half-typed line and the count of unread ones are kept", async ({ visit, server }) => {
  const sitting = await Sitting.open(server, { game: "combat", seats: 2 });
  const page = await sitting.page(visit);
  const message = page.getByLabel("Message");
  await message.fill("Good lu");
  sitting.sessions.push(await server.api("guests", { name: "Rita" }));
  await sitting.send(1, "POST", "join");
  await button(page, "Chat").click();
  await expect.soft(message, "the start").toHaveValue("Good lu");

  await message.fill("Good luc");
  await sitting.send(1, "POST", "chat", { text: "Hello" });
  await expect(page.getByText("Hello")).toBeVisible();
  await button(page, "Moves").click();
  await button(page, "Chat").click();
  await expect.soft(message, "a tab").toHaveValue("Good luc");

  await message.fill("Good luck");
  await page.reload();
  await button(page, "Chat").click();
  await expect.soft(message, "a reload").toHaveValue("Good luck");
  await message.fill("Good luck!");
  await message.press("Enter");
  await expect(message).toHaveValue("");

  await button(page, "Moves").click();
  await sitting.send(1, "POST", "chat", { text: "Thanks" });
  await expect(button(page, "Chat 1 new")).toBeVisible();
  await page.reload();
  await expect(button(page, "Chat 1 new")).toBeVisible();
});
