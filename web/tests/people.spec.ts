/** Bringing people together: challenges, friends, blocks and holidays. */

import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { as, begun, guest, member } from "./rig/people.ts";
import { bell, call } from "./rig/tab.ts";
import { atPly, button, choose, codeOf, resign } from "./rig/table.ts";

test.use({ ownServer: "people" });

function link(page: Page, name: string): Locator {
  return page.getByRole("link", { name, exact: true });
}

function panel(page: Page, name: string): Locator {
  return page.locator(".panel", { has: page.getByRole("heading", { name, exact: true }) });
}

test("a challenge from a profile is declined, and the next is accepted from the inbox", async ({
  visit,
  server,
}) => {
  const [cleo, dara] = [await member(server, "Cleo"), await member(server, "<i>Dára")];
  const rival = await visit("", { ...PHONE, ...as(server, dara) });
  const host = await visit(`players/${dara.player.id}`, as(server, cleo));
  await link(host, "Challenge").click();
  await link(host, "Diamond Baseball").click();
  await choose(host, "Who may chat", "Nobody");
  await button(host, "Send the challenge").click();
  await expect(host.getByRole("heading", { name: "Waiting for <i>Dára to answer" })).toBeVisible();
  await expect(host.getByLabel("Invite link", { exact: true })).toHaveCount(0);

  await expect(panel(rival, "Waiting for you")).toContainText(/Cleo.*Diamond Baseball.*No chat/);
  await expect(call(rival)).toHaveText("A challenge to Diamond Baseball");
  await expect(bell(rival)).toHaveText("1");
  await button(rival, "Decline").tap();
  await expect(host.getByText("<i>Dára declines.")).toBeVisible();
  await expect(panel(rival, "Waiting for you")).toHaveCount(0);
  await expect(bell(rival)).toHaveText("");

  // A name that is typed and never added counts too, and a wrong one is kept.
  await host.goto("new/combat");
  await host.getByLabel("Invite by name").fill("Nobody at all");
  await button(host, "Open the table").click();
  await expect(host.getByRole("alert")).toContainText("is called “Nobody at all”");
  await host.getByLabel("Invite by name").fill(" <I>DÁRA ");
  await button(host, "Open the table").click();
  await bell(rival).tap();
  await button(rival, "Accept").tap();
  for (const page of [host, rival]) await atPly(page, 0);

  await resign(rival);
  await expectAccessible(rival);
  await link(rival, "New challenge").tap();
  await expect(rival.getByRole("list", { name: "Invited" })).toHaveText("Cleo");
  await expectAccessible(rival);
});

test("a host who takes no seat invites, withdraws and watches, and a program is marked", async ({
  visit,
  server,
}) => {
  const [olga, pia, quinn, robo] = await Promise.all(
    ["Olga", "Pia", "Quinn", "Robo"].map((name) => member(server, name)),
  );
  await server.api("me/bot", undefined, robo.token, "PUT");
  const host = await visit("new/combat", as(server, olga));
  const field = host.getByLabel("Invite by name");
  await host.getByLabel("Host without playing").check();
  await field.fill("rob");
  await host.getByRole("option", { name: "Robo bot" }).click();
  await field.fill(`${server.url}players/${quinn.player.id}`);
  await field.press("Enter");
  await expect(host.getByRole("list", { name: "Invited" })).toHaveText("Robo botQuinn");
  await expectAccessible(host);
  await button(host, "Send the challenge").click();

  await button(host, "Withdraw the invitation to Quinn").click();
  await field.fill("pia");
  await field.press("Enter");
  await expect(host.getByRole("list", { name: "Seats" })).toContainText(/Robo bot.*Pia/);
  await expectAccessible(host);
  await server.api(`matches/${codeOf(host)}/join`, {}, robo.token);

  const page = await visit(`match/${codeOf(host)}`, { ...PHONE, ...as(server, pia) });
  await expect(page.getByText("Olga challenges you")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Accept").tap();
  for (const watcher of [host, page]) {
    await atPly(watcher, 0);
    await expect(watcher.getByRole("list", { name: "Players" })).toContainText("Robo bot");
  }
  await link(host, "Play").click();
  await expect(panel(host, "Your matches")).toContainText(/Hosted by Olga.*Hosting/);

  const seek = { game: "combat", preset: "quick", clock: { type: "days", days: 3 } };
  await server.api("me/seek", seek, robo.token, "PUT");
  await host.goto("quick/combat");
  await host.getByLabel("Also meet bot accounts").check();
  await button(host, "3 days a move").click();
  await expect
    .poll(async () => (await server.api("me/seek", seek, robo.token, "PUT")).match)
    .not.toBeNull();
  await expect(host.getByRole("list", { name: "Players" })).toContainText("Robo bot");
});

test("a player is found, followed, watched and blocked", async ({ visit, server }) => {
  const [fern, gita] = [await guest(server, "Fern"), await member(server, "Gitanjali")];
  const { code } = await begun(server, [gita, await guest(server, "Hugo")]);
  await visit(`match/${code}`, as(server, gita)).then((theirs) => atPly(theirs, 2));
  const page = await visit("friends", { ...PHONE, ...as(server, fern) });
  await page.getByRole("searchbox").fill("GITAN");
  await button(page, "Follow Gitanjali").tap();
  await expect(panel(page, "You follow")).toContainText(/Gitanjali\s*Playing/);
  await expectAccessible(page);

  await link(page, "Lozenge").tap();
  await panel(page, "Being played").scrollIntoViewIfNeeded();
  await expect(panel(page, "Being played")).toContainText("Gitanjali");
  await expectAccessible(page);
  await link(page, "Watch Gitanjali").tap();
  await atPly(page, 2);

  await link(page, "Gitanjali").tap();
  await button(page, "Block").tap();
  await expectAccessible(page);
  await button(page, "Really block?").tap();
  await expect(page.getByText("You have blocked this player.")).toBeVisible();
  const challenge = { game: "combat", invite: [fern.player.id] };
  await expect(server.api("matches", challenge, gita.token)).rejects.toThrow();
  await button(page, "Unblock").tap();
  await expect(button(page, "Follow Gitanjali")).toBeVisible();
});

test("a holiday stops the clock, and the opponent sees the day of return", async ({
  visit,
  server,
}) => {
  const [hana, ivo] = [await member(server, "Hana"), await guest(server, "Ivo")];
  const { code } = await begun(server, [hana, ivo], { clock: { type: "days", days: 1 } });
  // West of Greenwich, where the day begins on the evening before.
  const west = { ...PHONE, ...as(server, ivo), timezoneId: "America/Lima", locale: "en-GB" };
  const rival = await visit(`match/${code}`, west);
  const running = rival.locator(".clock.running");
  await expect(running).toHaveCount(1);

  const page = await visit("account", { ...PHONE, ...as(server, hana) });
  const inDays = (days: number): Date => new Date(Date.now() + days * 86_400_000);
  await page.getByLabel("Back on").fill(inDays(40).toISOString().slice(0, 10));
  await button(page, "Begin now").tap();
  await expect(page.getByRole("alert")).toContainText("30 days of holiday left");
  const back = inDays(5);
  await page.getByLabel("Back on").fill(back.toISOString().slice(0, 10));
  await button(page, "Begin now").tap();
  await expect(page.getByText("Days left this year: 25 of 30.")).toBeVisible();
  await expectAccessible(page);

  const day = `${back.getUTCDate()} `;
  await expect(rival.getByRole("list", { name: "Players" })).toContainText(`back on ${day}`);
  await expect(running).toHaveCount(0);
  await expectAccessible(rival);
  await link(rival, "Hana").tap();
  await expect(rival.getByText(`On holiday, and back on ${day}`)).toBeVisible();
  await expect(panel(rival, "Recent matches")).toContainText(`Paused until ${day}`);

  await rival.goBack();
  await button(page, "End the holiday").tap();
  await expect(running).toHaveCount(1);
});
