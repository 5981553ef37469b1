/** Accounts and sessions: nobody loses a key, or is left guessing whether a change was made. */

import type { Page } from "@playwright/test";
import { form, logIn, section } from "./rig/account.ts";
import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { as, begun, guest, loseAnswer, member, PASSWORD, played } from "./rig/people.ts";
import { atPly, button, choose, playAtOnce } from "./rig/table.ts";

test.use({ ownServer: "account" });

async function register(page: Page, name: string, password: string, again = password) {
  await form(page, "Register").getByLabel("Name").fill(name);
  await form(page, "Register").getByLabel("Password").fill(password);
  await page.getByLabel("Type it again").fill(again);
  await button(page, "Register").click();
}

test("an account is registered, used on another device, given a token and deleted", async ({
  visit,
  server,
}) => {
  const page = await visit("account");
  await register(page, "Zoë 李", "short");
  await expect(page.getByRole("alert")).toContainText("8");
  await register(page, "Zoë 李", "long enough", "long enuogh");
  await expect(page.getByRole("alert")).toHaveText("The two passwords differ.");
  await form(page, "Register").getByLabel("Show it").check();
  const password = form(page, "Register").getByLabel("Password");
  await expect(password).toHaveAttribute("type", "text");
  await expect(password).toHaveValue("long enough");
  await button(page, "Register").click();
  await expect(button(page, "Log out")).toBeVisible();

  await section(page, "Programs");
  await page.getByLabel("What it is for").fill("my bot");
  await button(page, "Make a token").click();
  const token = await page.getByRole("status").locator("code").innerText();
  expect((await server.api("me", undefined, token)).name).toBe("Zoë 李");
  await expectAccessible(page);
  await page.getByRole("listitem").filter({ hasText: "my bot" }).getByRole("button").click();
  await expect(page.getByText("my bot")).toHaveCount(0);
  await expect(server.api("me", undefined, token)).rejects.toThrow(/unauthorized/);

  const phone = await visit("account", PHONE);
  await logIn(phone, "Zoë 李", "not the password");
  await expect(phone.getByRole("alert")).toBeVisible();
  await logIn(phone, "Zoë 李", "long enough");
  await phone.getByText("Delete this account").tap();
  await phone.getByLabel("Your password").fill("long enough");
  await phone.getByLabel("I know that this cannot be undone").check();
  await loseAnswer(phone, "**/me/delete");
  await button(phone, "Delete for good").tap();
  await expect(phone.getByText("Your account is deleted.")).toBeVisible();
  await expect(phone.getByText("You need no account to play.")).toBeVisible();
});

test("a guest with matches is asked before logging in, and may register instead", async ({
  visit,
  server,
}) => {
  const [owner, visitor] = [await member(server, "Odile"), await guest(server, "Gus")];
  await played(server, [visitor, owner], { private: true });
  const page = await visit("account", { ...PHONE, ...as(server, visitor) });
  await logIn(page, "Odile", PASSWORD);
  await expect(page.getByRole("alertdialog")).toContainText("Gus has matches");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(form(page, "Register").getByLabel("Name")).toBeFocused();
  await expect(page.getByRole("banner")).toContainText("Gus");

  await button(page, "Log in").tap();
  await button(page, "Log in and lose them").tap();
  await expect(page.getByRole("banner")).toContainText("Odile");
});

test("a guest outlives the erasing of script storage, and a logout does not", async ({
  visit,
  server,
}) => {
  const page = await visit();
  await playAtOnce(page, "Napoleon's Tomb");
  const name = await page.locator(".me bdi").textContent();
  await expect.poll(() => page.context().cookies()).toMatchObject([{ httpOnly: true }]);
  await page.evaluate(() => localStorage.clear());
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Your matches" })).toBeVisible();
  await expect(page.locator(".me bdi")).toHaveText(name);

  const lou = await member(server, "Lou");
  const other = await visit("account", as(server, lou));
  await expect.poll(() => other.context().cookies()).toHaveLength(1);
  await button(other, "Log out").click();
  await expect(other.getByText("You need no account to play.")).toBeVisible();
  await expect(server.api("me", undefined, lou.token)).rejects.toThrow(/unauthorized/);
  await other.goto("./");
  await playAtOnce(other, "Napoleon's Tomb");
  await expect(other.locator(".me")).toContainText("guest");
});

test("a registration whose answer is lost is found to have worked", async ({ visit, server }) => {
  for (const [name, told] of [
    ["Reg", "You are registered, and keep your matches."],
    ["Retry", "You are registered, with the password of your first try."],
  ]) {
    const session = await guest(server, name);
    const page = await visit("account", as(server, session));
    await expect(page.getByLabel("Your name")).toBeVisible();
    for (const field of await form(page, "Register").locator("[type=password]").all())
      await field.fill(PASSWORD);
    await page.route("**/me/register", async (route) => {
      await server.api("me/register", { password: PASSWORD }, session.token);
      await (name === "Reg" ? route.abort() : route.fallback());
    });
    await button(page, "Register").click();
    await expect(page.getByText(told)).toBeVisible();
    await expect(page.getByRole("heading", { name: "Save your recovery code" })).toBeVisible();
    await expect(button(page, "Log out")).toBeVisible();
  }
});

test("a change of password survives a lost answer, and the devices are listed truly", async ({
  visit,
  server,
}) => {
  const pam = await member(server, "Pam");
  await server.api("sessions", { name: "Pam", password: PASSWORD });
  await server.api("me/tokens", { label: "script" }, pam.token);
  const page = await visit("account/security", as(server, pam));
  await expect(button(page, /^Log out /)).toHaveCount(1);
  const [old, ...fresh] = await form(page, "Change the password").locator("[type=password]").all();
  await old.fill("not the password");
  for (const field of fresh) await field.fill("battery staple");
  await button(page, "Change the password").click();
  await expect(page.getByRole("alert")).toHaveText("The password is wrong.");

  await old.fill(PASSWORD);
  await loseAnswer(page, "**/me/password");
  await button(page, "Change the password").click();
  await expect.soft(page.getByText(/password is changed.*API tokens go on/)).toBeVisible();
  await expect(page.getByText("This device", { exact: true })).toBeVisible();
  await expect.soft(button(page, /^Log out /)).toHaveCount(0);
  await section(page, "Programs");
  await expect(button(page, "Revoke script")).toBeVisible();
  await server.api("sessions", { name: "Pam", password: "battery staple" });
});

test("a player logged out by another device is asked to log in, and is back at the match", async ({
  visit,
  server,
}) => {
  const eve = await member(server, "Eve");
  const { code } = await begun(server, [eve, await guest(server, "Rival")]);
  const page = await visit(`match/${code}`, { ...PHONE, ...as(server, eve) });
  await atPly(page, 2);
  const { token } = await server.api("sessions", { name: "Eve", password: PASSWORD });
  await server.api("me/password", { old: PASSWORD, new: "battery staple" }, token, "PUT");

  await expect(page.getByRole("heading", { name: "Log in again" })).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Name")).toHaveValue("Eve");
  await expectAccessible(page);
  await logIn(page, "Eve", "battery staple");
  await atPly(page, 2);
  await expect(page.locator(".seats .you")).toHaveCount(1);
});

test("renaming says that it changes the login name, and a refused name is kept", async ({
  visit,
  server,
}) => {
  await member(server, "Taken");
  const page = await visit("account", as(server, await member(server, "Ren")));
  await expect(page.getByText("also changes the name that you log in with")).toBeVisible();
  await page.getByLabel("Your name").fill("taken");
  await button(page, "Rename").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.getByLabel("Your name")).toHaveValue("taken");
  await page.getByLabel("Your name").fill("Renée");
  await button(page, "Rename").click();
  await expect(page.locator(".me bdi")).toHaveText("Renée");
  await server.api("sessions", { name: "renée", password: PASSWORD });
});

test("preferences are kept, one that fails goes back, and the bot mark asks first", async ({
  visit,
  server,
}) => {
  const pia = await member(server, "Pia");
  const read = (path: string) => server.api(path, undefined, pia.token);
  const page = await visit("account/notifications", { ...PHONE, ...as(server, pia) });
  await page.getByLabel("It is your turn: Push").uncheck();
  await page.getByLabel("A match ends: Push").uncheck();
  await expect(page.getByRole("main")).not.toContainText("Email");

  await section(page, "Privacy");
  await choose(page, "Who may challenge you", "Friends");
  await expect
    .poll(() => read("me/preferences"))
    .toMatchObject({
      challengers: "friends",
      push: ["time_low", "challenge", "challenge_declined", "match_began", "moderated"],
    });
  await page.route("**/me/preferences", (route) => route.abort());
  await page.getByLabel("Show when I am online").uncheck();
  await expect(page.getByLabel("Show when I am online")).toBeChecked();
  await expectAccessible(page);

  await section(page, "Programs");
  await button(page, "Mark this account as a bot").tap();
  await expect(button(page, "Leave it as it is")).toBeFocused();
  expect((await read("me")).bot).toBeFalsy();
  await button(page, "Mark it for good").tap();
  await expect(page.getByText("This account is marked as a bot")).toBeFocused();
  expect((await read("me")).bot).toBe(true);
});
