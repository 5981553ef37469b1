/** Getting to a table: hosting, invitations, quick match, and being called from elsewhere. */

import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { goTo } from "./rig/frame.ts";
import { as, begun, guest, loseAnswer, moveOnce, played } from "./rig/people.ts";
import { call, setHidden } from "./rig/tab.ts";
import { atPly, button, choose, codeOf, myTurn, openTable } from "./rig/table.ts";

const LIVE = { type: "live", base_secs: 600, increment_secs: 10 };

test("a clocked match waits for a host who is in another tab or on another page", async ({
  visit,
  server,
}) => {
  const [hal, fay] = [await guest(server, "Hal"), await guest(server, "Fay")];
  const host = await visit("new/combat", as(server, hal));
  await choose(host, "Clock", "Live");
  const link = await openTable(host);
  const code = codeOf(host);
  await setHidden(host, true);
  const friend = await visit(link, { ...PHONE, ...as(server, fay) });
  await expect(friend.getByRole("heading", { name: "Waiting for Hal to come back" })).toBeVisible();
  await expect(host).toHaveTitle(/^● Diamond Combat waits for you/);
  await expectAccessible(friend);

  await goTo(host, "Learn");
  await setHidden(host, false);
  await host.reload();
  await expect(call(host)).toHaveText("Diamond Combat waits for you to start");
  await expectAccessible(host);
  expect((await server.api(`matches?player=${hal.player.id}`)).matches[0].status).toBe("waiting");
  await call(host).click();
  for (const page of [host, friend]) await atPly(page, 0);

  await goTo(host, "Learn");
  if ((await server.api(`matches/${code}`, undefined, fay.token)).legal.length > 0)
    await moveOnce(server, code, [fay]);
  await expect(call(host)).toHaveText("Your turn at Diamond Combat");
  await expect(host).toHaveTitle(/^● Your turn/);
});

test("a rematch that is accepted after its asker has gone calls them", async ({
  visit,
  server,
}) => {
  const [ann, bob] = [await guest(server, "Ann"), await guest(server, "Bob")];
  const { code } = await played(server, [ann, bob], { clock: LIVE, private: true });
  const page = await visit(`match/${code}`, as(server, ann));
  await button(page, "Rematch").click();
  await expect(button(page, "Withdraw")).toBeVisible();
  await goTo(page, "Learn");
  await page.reload();
  const { rematch } = await server.api(`matches/${code}/offers/rematch`, {}, bob.token, "PUT");
  await call(page).click();
  await atPly(page, 0);
  expect((await server.api(`matches/${codeOf(page)}`)).id).toBe(rematch);
});

test("a match is made once when the answer to its making is lost", async ({ visit, server }) => {
  const ida = await guest(server, "Ida");
  const page = await visit("", as(server, ida));
  await loseAnswer(page, "**/api/v1/matches");
  await button(page, "Play a bot").first().click();
  await expect(page).toHaveURL(/match\//);
  expect((await server.api("me/matches", undefined, ida.token)).matches).toHaveLength(1);
});

test("a lobby shows a new name to all, and tells someone who is removed", async ({ visit }) => {
  const host = await visit("new/combat");
  await choose(host, "Seats", "3");
  const friend = await visit(await openTable(host), PHONE);
  await friend.getByLabel("Your name").fill("Noor");
  await button(friend, "Rename").tap();
  for (const page of [host, friend])
    await expect(page.getByRole("list", { name: "Seats" })).toContainText("Noor");

  await button(host, "Remove").click();
  await expect(friend.getByText("The host has removed you")).toBeVisible();
  await friend.reload();
  await expect(friend.getByText("The host has removed you")).toBeVisible();
  await expect(friend.getByRole("link", { name: "Take a seat" })).toHaveCount(0);
  await expect(friend.getByLabel("Message")).toHaveCount(0);
  await expectAccessible(friend);
});

test("the host of a private rated match is told what a rating shows", async ({ visit }) => {
  const page = await visit("new/combat");
  await page.getByLabel("Private").check();
  await expect(page.getByText("Ratings are public")).toHaveCount(0);
  await page.getByLabel("Rated").check();
  await expect(page.getByText(/Ratings are public.*show that they played/)).toBeVisible();
});

test("an invite code is read however it is written, and a wrong one is kept", async ({
  visit,
  server,
}) => {
  const { token } = await guest(server, "Cody");
  const request = { game: "combat", seats: 6, private: true };
  const { code } = await server.api("matches", request, token);
  const page = await visit();
  for (const [typed, why] of [
    ["#ABCD", "An invite code has 6 or 8 letters and digits."],
    ["   ", "An invite code has 6 or 8 letters and digits."],
    ["..", "An invite code has 6 or 8 letters and digits."],
    ["ZZZ ZZZ", "No match has this code."],
  ]) {
    await page.goto("./");
    await page.getByLabel("Invite code").fill(typed);
    await button(page, "Join").click();
    await expect.soft(page.getByRole("alert")).toHaveText(why);
    await expect.soft(page.getByLabel("Invite code")).toHaveValue(typed);
  }
  const spaced = `#${code.slice(0, 4)} ${code.slice(4).toLowerCase()}`;
  for (const typed of [spaced, `Come and play: ${server.url}join/${code}.`]) {
    await page.goto("./");
    await page.getByLabel("Invite code").fill(typed);
    await button(page, "Join").click();
    await expect.soft(page).toHaveURL(`match/${code}`);
  }
  await page.goto(`join/#${code}`);
  await expect(page).toHaveURL(`match/${code}`);
});

test("an invite to a match that cannot be watched says so", async ({ visit, server }) => {
  const people = [await guest(server, "Sal"), await guest(server, "Sol")];
  const { code } = await begun(server, people, { spectators: "nobody" });
  const page = await visit(`join/${code}`);
  await expect(page.getByText(/cannot be watched until it ends/)).toBeVisible();
  expect(await page.getByText("You are watching").count()).toBe(0);
});

test("Home tells someone who resigned that a bot plays their seat", async ({ visit, server }) => {
  const people = await Promise.all(["Rita", "Sam", "Tom"].map((name) => guest(server, name)));
  const { code } = await begun(server, people, { private: true });
  await server.api(`matches/${code}/resign`, {}, people[0].token);
  const page = await visit("", as(server, people[0]));
  await expect(page.locator(`a[href="match/${code}"]`).first()).toContainText(
    "A bot plays your seat",
  );
});

test("quick match offers bots after a wait, and seats them", async ({ visit }) => {
  const page = await visit("quick/baseball");
  await button(page, "3 days a move").click();
  await button(page, "Play bots instead").click();
  expect((await myTurn(page)).legal.length).toBeGreaterThan(0);
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Easy bot");
});

test("quick match says that it has ended when another live match begins", async ({
  visit,
  server,
}) => {
  const [quin, rival] = [await guest(server, "Quin"), await guest(server, "Rival")];
  const page = await visit("quick/fantan", as(server, quin));
  await button(page, "5 min + 5 s").click();
  await expect(page.getByText(/0:0[1-9] · /)).toBeVisible();
  await begun(server, [quin, rival], { clock: LIVE });
  await expect(page.getByText("another live match of yours has begun")).toBeVisible();
  await page.getByRole("link", { name: "Go to that match" }).click();
  await atPly(page, 2);
});

test("quick match says why someone who keeps aborting waits", async ({ visit, server }) => {
  const [abe, rival] = [await guest(server, "Abe"), await guest(server, "Rival")];
  for (let n = 0; n < 6; n++) {
    const { code } = await server.api("matches", { game: "combat", clock: LIVE }, abe.token);
    await server.api(`matches/${code}/join`, {}, rival.token);
    await server.api(`matches/${code}/resign`, {}, abe.token);
  }
  const page = await visit("quick/combat", as(server, abe));
  await button(page, "3 min + 2 s").click();
  await expect(page.getByText(/You left several recent matches.*\d:\d\d more/)).toBeVisible();
});
