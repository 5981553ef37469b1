/** Keeping order: the chat's controls, reports, and what moderators do about them. */

import type { Locator, Page } from "@playwright/test";
import type { Session } from "../src/api/types.ts";
import { logIn, section } from "./rig/account.ts";
import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { openMenu } from "./rig/frame.ts";
import { as, begun, guest, member, PASSWORD } from "./rig/people.ts";
import type { Server } from "./rig/programs.ts";
import { button, choose } from "./rig/table.ts";

test.use({ ownServer: "moderation" });

const INSULT = "<b>you</b> clod";

async function moderator(server: Server, name: string): Promise<Session> {
  const session = await member(server, name);
  server.operate("appoint", name);
  return session;
}

/** Presses an act's button within `place`, and sends its dialog by the keyboard. */
async function act(place: Locator, verb: string, reason: string, term?: string): Promise<void> {
  const page = place.page();
  await button(place, verb).press("Enter");
  if (term) await choose(page, "For how long", term);
  await page.getByLabel("Reason").fill(reason);
  await button(page.getByRole("dialog"), verb).press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

function entry(page: Page, words: string): Locator {
  return page.getByRole("article").filter({ hasText: words });
}

test("the host keeps the chat to the seats or turns it off, and a line leads to a block", async ({
  visit,
  server,
}) => {
  const [hana, seth] = [await guest(server, "Hana"), await guest(server, "Seth")];
  const { code } = await begun(server, [hana, seth]);
  await server.api(`matches/${code}/chat`, { text: "hello" }, seth.token);
  const host = await visit(`match/${code}`, { ...PHONE, ...as(server, hana) });
  const [seated, watcher] = [
    await visit(`match/${code}`, as(server, seth)),
    await visit(`match/${code}`),
  ];
  for (const page of [host, seated, watcher]) await button(page, /^Chat/).click();
  await seated.getByLabel("Message").fill("half a line");
  await expect(seated.getByLabel("Who may chat")).toHaveCount(0);

  await host.getByLabel("Who may chat").selectOption("Players may chat");
  await expect(watcher.getByText("The host has kept the chat to the players.")).toBeVisible();
  await expect(watcher.getByLabel("Message")).toHaveCount(0);
  await expect(seated.getByLabel("Message")).toBeVisible();
  await host.getByLabel("Who may chat").selectOption("Nobody may chat");
  await expect(seated.getByText("The host has turned the chat off.")).toBeVisible();
  await host.getByLabel("Who may chat").selectOption("Anyone may chat");
  await expect(seated.getByLabel("Message")).toHaveValue("half a line");

  const menu = button(host, "Mute, block or report Seth");
  await menu.press("Enter");
  await expect(host.getByRole("dialog", { name: "Seth" })).toContainText("hello");
  await host.keyboard.press("Escape");
  await expect(menu).toBeFocused();
  await menu.tap();
  await button(host, "Block").tap();
  await expect(host.getByRole("log", { name: "Chat" })).toHaveText("Nothing has been said yet.");
  await host.goto("account/privacy");
  await button(host, "Unblock Seth").tap();
  await expect(host.getByText("You have blocked nobody.")).toBeVisible();
});

test("a reported line is removed, its speaker silenced and banned, and the ban undone", async ({
  visit,
  server,
}) => {
  const [vic, troll] = [await guest(server, "Vic"), await member(server, "Troll")];
  const { code } = await begun(server, [vic, troll]);
  await server.api(`matches/${code}/chat`, { text: "good luck" }, vic.token);
  await server.api(`matches/${code}/chat`, { text: INSULT }, troll.token);
  const victim = await visit(`match/${code}`, { ...PHONE, ...as(server, vic) });
  await button(victim, /^Chat/).tap();
  await button(victim, "Mute, block or report Troll").tap();
  await button(victim, "Report").tap();
  await victim.getByLabel("Anything to add").fill("x".repeat(501));
  await button(victim, "Send the report").tap();
  await expect(victim.getByRole("dialog").getByRole("alert")).toContainText("500");
  await expectAccessible(victim);
  await victim.getByLabel("Anything to add").fill("rude,\nand not for the first time");
  await button(victim, "Send the report").tap();
  await expect(victim.getByText("The moderators have your report")).toBeFocused();
  await victim.keyboard.press("Escape");

  const desk = await visit("", as(server, await moderator(server, "Maud")));
  await openMenu(desk);
  await desk.getByRole("link", { name: "Moderation" }).click();
  const report = desk.locator(".report", { hasText: "A line by Troll" });
  await expect(report).toContainText("rude, and not for the first time");
  await expect(report.getByRole("listitem")).toContainText(["good luck", INSULT]);
  await act(report, "Remove the line", "an insult");
  await expect(victim.getByRole("log", { name: "Chat" })).not.toContainText("clod");
  await act(report, "Silence", "cool off", "An hour");
  await expect(report.getByRole("article")).toContainText([
    /Maud silenced Troll until .*cool off/,
    /Maud removed a line by Troll.*clod.*an insult/,
  ]);
  await expectAccessible(desk);
  await button(desk, "Refresh").click();
  await expect(report).toHaveCount(0);

  const offender = await visit("account", as(server, troll));
  await expect(offender.getByText(/A moderator has silenced you until/)).toBeVisible();
  await openMenu(offender);
  await expect(offender.getByRole("link", { name: "Moderation" })).toHaveCount(0);
  await offender.goto("moderation");
  await expect(offender.getByRole("heading", { name: "For moderators" })).toBeVisible();

  await section(desk, "Closed");
  await report.getByText("Evidence and outcome").click();
  await expect(report.getByRole("article")).toContainText(["Maud silenced", "Maud removed"]);
  await act(report, "Ban", "again & again", "A week");
  await logIn(offender, "Troll", PASSWORD);
  await expect(offender.getByRole("alert")).toContainText(/banned.* until .*: again & again/);

  await section(desk, "Log");
  await act(entry(desk, "Maud banned Troll"), "Undo", "on appeal");
  await expect(entry(desk, "Maud banned Troll")).toContainText(/Maud undid this .*on appeal/);
  await expectAccessible(desk);
  await logIn(offender, "Troll", PASSWORD);
  await expect(offender.locator(".me bdi")).toHaveText("Troll");
});

test("on a phone a moderator finds a guest, and a ban that ends gives them back", async ({
  visit,
  server,
}) => {
  const [lout, other] = [await guest(server, "Ünseemly"), await guest(server, "Other")];
  const { code } = await begun(server, [lout, other], { private: true });
  for (const text of ["buy gold", ...Array(100).fill("cheap")])
    await server.api(`matches/${code}/chat`, { text }, lout.token);
  const reporter = await visit(`players/${lout.player.id}`);
  await button(reporter, "Report").click();
  await choose(reporter, "What is wrong", "The name");
  await button(reporter, "Send the report").click();
  await reporter.getByText("The moderators have your report").waitFor();

  const desk = await visit("moderation", {
    ...PHONE,
    ...as(server, await moderator(server, "Moss")),
  });
  const report = desk.locator(".report", { hasText: "The name of Ünseemly" });
  await button(report, /^Show \d+ earlier lines$/).tap();
  await expect(report.getByRole("listitem")).toHaveCount(20);
  await act(report, "Dismiss", "harmless");
  await expect(button(report, "Dismiss")).toHaveCount(0);
  await act(entry(desk, "Moss dismissed"), "Undo", "on second thoughts");
  await expect(button(report, "Dismiss")).toBeVisible();

  await section(desk, "Players");
  await desk.getByLabel("A name or its start").fill(" ünSEEM");
  await button(desk, "Find").tap();
  await expect(desk.getByRole("listitem")).toContainText("1 report");
  await expectAccessible(desk);
  await desk.getByRole("link", { name: "Ünseemly" }).tap();
  await button(desk, "Show more").tap();
  await button(desk, "Remove the line “buy gold”").tap();
  await desk.getByLabel("Reason").fill("spam");
  await button(desk, "Remove the line").tap();
  await expect(desk.getByRole("listitem").last()).toContainText(/buy gold.*removed/);
  await button(desk, "Rename").tap();
  await desk.getByLabel("New name").fill("Seemly");
  await desk.getByLabel("Reason").fill("unseemly");
  await expectAccessible(desk);
  await desk.context().setOffline(true);
  await expect(desk.getByText("Reconnecting…")).toBeVisible();
  await desk.context().setOffline(false);
  await expect(desk.getByText("Reconnecting…")).toHaveCount(0);
  await button(desk.getByRole("dialog"), "Rename").tap();
  await expect(entry(desk, "Moss renamed Seemly")).toContainText("Former name: Ünseemly");

  const offender = await visit("account", as(server, lout));
  await expect(offender.getByText("A moderator has given you this name")).toBeVisible();
  await expect.poll(() => offender.context().cookies()).toHaveLength(1);
  await act(desk.getByRole("main"), "Ban", "spam", "For good");
  await expect(offender.getByRole("main")).toContainText(/You are banned.*for good: spam/);
  await expectAccessible(desk);
  await act(entry(desk, "Moss banned"), "Undo", "a mistake");
  await offender.reload();
  await expect(offender.locator(".me bdi")).toHaveText("Seemly");
});
