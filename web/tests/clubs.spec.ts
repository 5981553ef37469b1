/** Clubs: joining, their tables and tournaments, their organisers, and a class's accounts. */

import type { Locator, Page } from "@playwright/test";
import { logIn, section } from "./rig/account.ts";
import { expectAccessible } from "./rig/axe.ts";
import { confirm, Evening, ownPart } from "./rig/events.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { goTo } from "./rig/frame.ts";
import { as, guest, member, played } from "./rig/people.ts";
import { scan } from "./rig/qr.ts";
import { button, byTurn, openTable, resign, takeTurn } from "./rig/table.ts";

test.use({ ownServer: "clubs" });

function heading(page: Page): Locator {
  return page.getByRole("heading", { level: 1 });
}

test("a closed club is joined by its link, and has its own tables, standings and history", async ({
  visit,
  server,
}) => {
  const founder = await member(server, "Cleo");
  const host = await visit("", as(server, founder));
  await goTo(host, "Community", "Clubs");
  await host.getByLabel("Name").fill("<u>Rooks</u>");
  await host.getByLabel("Closed to outsiders").check();
  await button(host, "Start the club").click();
  await expect(heading(host)).toHaveText("<u>Rooks</u>");
  const [home, link] = [host.url(), await scan(host.getByRole("img", { name: /QR code/ }))];

  const ann = await visit(home, PHONE);
  await expect(heading(ann)).toHaveText("This club cannot be shown");
  await ann.goto(link);
  await ann.getByLabel("Your name").fill("Ann");
  await expectAccessible(ann);
  await button(ann, "Join the club").tap();
  await expect(ann.getByText("Closed club · 2 members")).toBeVisible();
  await expect(ann.getByLabel("Invite link")).toHaveCount(0);
  await expect(ann.getByRole("link", { name: "Accounts" })).toHaveCount(0);

  await host.getByRole("link", { name: "Host a table" }).click();
  await host.getByRole("link", { name: "Diamond Baseball" }).click();
  await host.getByRole("link", { name: "Diamond Combat" }).click();
  await expect(host.getByText("For the members of <u>Rooks</u>.")).toBeVisible();
  await openTable(host);
  await ann.getByRole("link", { name: /Join · 1\/2/ }).tap();
  for (const page of await byTurn(host, ann)) await takeTurn(page);
  await resign(host);
  await played(server, [founder, await guest(server, "Stranger")]);

  await host.getByRole("link", { name: "Club", exact: true }).click();
  await section(host, "Standings");
  await expect(host.locator("tbody tr")).toHaveText(["1Ann guest11–0–0", "2Cleo00–0–1"]);
  await host.getByLabel("Game").selectOption("Diamond Baseball");
  await expect(host.getByText("No member has a result yet.")).toBeVisible();

  await host.goto(`history?player=${founder.player.id}`);
  await expect(host.getByRole("main")).toContainText("Stranger");
  await host.getByLabel("Club").selectOption("<u>Rooks</u>");
  await button(host, "Search").click();
  await expect(host.locator(".matches li")).toHaveText([/Ann/]);

  await host.goto(`${home}/settings`);
  await confirm(host, "Draw a new link");
  await expect(host.getByText("The club has a new link.")).toBeVisible();
  await expect(heading(await visit(link))).toHaveText("This club cannot be shown");
  await ann.goto(home);
  await confirm(ann, "Leave the club");
  await expect(heading(ann)).toHaveText("Clubs");
  await expect(ann.getByText("Rooks")).toHaveCount(0);
  await confirm(host, "Disband the club");
  await expect(heading(host)).toHaveText("Clubs");
  await expect(host.getByText("Rooks")).toHaveCount(0);
});

test("an open club's tournament is entered in one step, and its organiser keeps order", async ({
  visit,
  server,
}) => {
  const founder = await member(server, "Dara");
  const { id } = await server.api("clubs", { name: "Pawns" }, founder.token);
  const host = await visit(`c/${id}`, { ...PHONE, ...as(server, founder) });
  await host.getByRole("link", { name: "Organise a tournament" }).tap();
  await host.getByLabel("Name").fill("Club night");
  await button(host, "Create the tournament").tap();
  // The form has a link to the club too.
  await expect(heading(host)).toHaveText("Club night");
  await host.getByRole("link", { name: "Pawns" }).tap();

  const ann = await visit("clubs");
  await ann.getByRole("link", { name: /Pawns/ }).click();
  await ann.getByRole("link", { name: /Club night/ }).click();
  await expect(button(ann, "Join the club and enter")).toBeVisible();
  await ann.getByLabel("Your name").fill("Ann");
  await button(ann, "Join the club and enter").click();
  await expect(ownPart(ann)).toContainText("You are in.");

  await section(host, "Members");
  const row = host.getByRole("listitem").filter({ hasText: "Ann" });
  await button(host, "Manage Ann").tap();
  await expect(button(host, "Make an organiser")).toHaveCount(0);
  await expectAccessible(host);
  await button(host, "Silence in this club").tap();
  await expect(row).toContainText("silenced");
  await button(host, "Manage Ann").tap();
  await confirm(host, "Remove from the club");
  await expect(row).toContainText("removed");
  await ann.goto(`c/${id}`);
  await expect(ann.getByText("An organiser has removed you from this club.")).toBeVisible();
  await button(host, "Manage Ann").tap();
  await button(host, "Let them join again").tap();
  await expect(row).toBeHidden();
  await button(host, "Manage Dara").tap();
  await button(host, "Make an ordinary member").tap();
  await expect(host.getByRole("alert")).toContainText("A club needs an organiser");
  await host.keyboard.press("Escape");

  await section(host, "Settings");
  await host.getByLabel("Name").fill("Queens");
  await host.getByLabel("Chat at the club's tables").uncheck();
  await button(host, "Save").tap();
  await expect(heading(host)).toHaveText("Queens");
  expect(await server.api(`clubs/${id}`)).toMatchObject({ chat: false, closed: false });
  await confirm(host, "Disband the club");
  await expect(host.getByText("The club has a tournament that is not over.")).toBeVisible();
});

test("pasted names become slips that print alone, and a pupil logs in by one", async ({
  visit,
  server,
}) => {
  const teacher = await member(server, "Ms Eve");
  const { id } = await server.api("clubs", { name: "Class 5", closed: true }, teacher.token);
  const evening = await Evening.plan(server, teacher, { name: "Class cup", club: id });
  const page = await visit(`c/${id}/accounts`, { ...as(server, teacher), colorScheme: "dark" });
  await page.getByLabel("Names, one to a line").fill("Fay Ito\n\n  Gus Roe \nMs Eve\n");
  await button(page, "Make the accounts").click();
  const slips = page.getByRole("list", { name: "Login slips" }).getByRole("listitem");
  await expect(slips.locator("dd bdi")).toHaveText(["Fay Ito", "Gus Roe", /^Ms Eve ?\d+$/]);
  await expect(page.getByRole("heading", { name: "Login slips" })).toBeFocused();
  await expectAccessible(page);
  const old = await slips.first().locator("code").innerText();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(old);

  await page.emulateMedia({ media: "print" });
  await expect(page.locator("a:visible, button:visible, h1:visible, h2:visible")).toHaveCount(0);
  await expect(slips.first()).toBeVisible();
  await expect(slips.first()).toHaveCSS("color", "rgb(0, 0, 0)");
  await page.emulateMedia({ media: "screen" });

  await section(page, "Members");
  await button(page, "Manage Gus Roe").click();
  await confirm(page, "Delete the account");
  await expect(page.getByText("Closed club · 3 members")).toBeVisible();
  await button(page, "Manage Fay Ito").click();
  await confirm(page, "Reset the password");
  const password = await slips.filter({ hasText: "Fay Ito" }).locator("code").innerText();
  await expect(slips).toHaveCount(2);
  const link = await scan(slips.first().getByRole("img"));
  await confirm(page, "Put them away");
  await expect(slips).toHaveCount(0);

  const pupil = await visit(link, PHONE);
  await logIn(pupil, "Fay Ito", old);
  await expect(pupil.getByRole("alert")).toBeVisible();
  await expectAccessible(pupil);
  await logIn(pupil, "Fay Ito", password);
  await expect(heading(pupil)).toHaveText("Class 5");

  // A closed club's tournament asks for the login in place.
  const again = await visit(evening.path, PHONE);
  await again.getByText("I have an account").tap();
  await logIn(again, "Fay Ito", password);
  await expect(heading(again)).toHaveText("Class cup");
  await button(again, "Enter").tap();
  await expect(ownPart(again)).toContainText("You are in.");
});
