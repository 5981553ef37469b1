/** Getting back in: by the recovery code, by a mailed link, and from another device. */

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { form, logIn, section } from "./rig/account.ts";
import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { startMail } from "./rig/mail.ts";
import { as, guest, loseAnswer, member, PASSWORD, played } from "./rig/people.ts";
import { Server } from "./rig/programs.ts";
import { button } from "./rig/table.ts";

test.use({ ownServer: "recovery" });

const NEW_PASSWORD = "battery staple";

function shownCode(page: Page) {
  return page.getByRole("region", { name: "Save your recovery code" }).locator("code");
}

async function submitPassword(page: Page, submit: string, password: string): Promise<void> {
  await button(page, submit).waitFor();
  for (const field of await form(page, submit).locator("[type=password]").all())
    await field.fill(password);
  await button(page, submit).press("Enter");
}

test("the code from registering is shown once, and sets a forgotten password", async ({
  visit,
  server,
}) => {
  const page = await visit("account", as(server, await guest(server, "Rhea")));
  await submitPassword(page, "Register", PASSWORD);
  const code = await shownCode(page).innerText();
  await expectAccessible(page);
  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain(`Rhea\nCode: ${code}\n`);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(code);
  await button(page, "I have saved it").click();
  await expect(shownCode(page)).toHaveCount(0);

  const phone = await visit("account", PHONE);
  await phone.getByRole("link", { name: "Forgot your password?" }).tap();
  await phone.getByLabel("Recovery code").fill("not the code");
  await phone.getByLabel("Name").fill("rhea");
  await submitPassword(phone, "Set the password", NEW_PASSWORD);
  await expect(phone.getByRole("alert")).toHaveText("The name or the recovery code is wrong.");
  await expect(phone.getByLabel("Email address")).toHaveCount(0);
  await expectAccessible(phone);
  await phone.getByLabel("Recovery code").fill(` ${code.toLowerCase().replaceAll("-", " ")} `);
  await loseAnswer(phone, "**/recoveries");
  await button(phone, "Set the password").tap();
  const next = await shownCode(phone).innerText();

  await expect(page.getByRole("heading", { name: "Log in again" })).toBeVisible();
  await page.getByRole("link", { name: "Forgot your password?" }).click();
  await page.getByLabel("Recovery code").fill(next);
  await submitPassword(page, "Set the password", "a third password");
  await expect(shownCode(page)).toBeVisible();
  await server.api("sessions", { name: "Rhea", password: "a third password" });
});

test("a guest moves to a phone, which asks before it drops its own player", async ({
  visit,
  server,
}) => {
  const [mover, local] = [await guest(server, "Mover"), await guest(server, "Local")];
  await played(server, [mover, local], { private: true });
  const page = await visit("account/security", as(server, mover));
  await button(page, "Make a new code").click();
  await expect(shownCode(page)).toHaveText(/^(\w+-)+\w+$/);
  await button(page, "Show a code").click();
  const link = await page.getByLabel("Or open this link there").inputValue();
  await expect(page.getByRole("img", { name: "QR code that logs a device in" })).toBeVisible();
  await expectAccessible(page);

  const phone = await visit(link, { ...PHONE, ...as(server, local) });
  await expect(phone.getByRole("alertdialog")).toContainText("the guest Local, who has matches");
  await expect(phone).toHaveURL(`${server.url}link`);
  await phone.reload();
  await expect(button(phone, "Stay as I am")).toBeFocused();
  await button(phone, "Use the link").tap();
  await expect(phone.locator(".me bdi")).toHaveText("Mover");
  await expect(server.api("me", undefined, local.token)).rejects.toThrow(/unauthorized/);
  await expect(page.getByText("The other device is logged in.")).toBeVisible();

  await button(page, /^Log out .*Chrom/).click();
  await expect(phone.getByRole("link", { name: "Log in" })).toBeVisible();
  await phone.goto(link);
  await expect(phone.getByRole("alert")).toContainText("This link has been used");
  await phone.goto("reset");
  await expect(phone.getByText("This link is incomplete.")).toBeVisible();
});

test("an address is confirmed, resets a password, and is unsubscribed", async ({ visit }) => {
  const mail = await startMail();
  const server = new Server(mail.flags);
  try {
    await server.start();
    const baseURL = server.url;
    const [mae, una] = [await member(server, "Mae"), await member(server, "Una")];
    const page = await visit("account/notifications", { baseURL, ...as(server, mae) });
    await page.getByLabel("Email address").fill("mae at example");
    await submitPassword(page, "Send the link", PASSWORD);
    await expect(page.getByRole("alert")).toContainText("ada@example.org");
    await page.getByLabel("Email address").fill(" mae@example.org ");
    await button(page, "Send the link").press("Enter");
    await expect(page.getByText("A link has been sent to mae@example.org")).toBeVisible();
    await expectAccessible(page);

    const phone = await visit(await mail.link("confirm"), { baseURL, ...PHONE });
    await expect(phone.getByText("Your address is confirmed.")).toBeVisible();
    await expect(page.getByText("mae@example.org is confirmed.")).toBeVisible();

    await phone.goto("recover");
    await phone.getByLabel("Email address").fill("MAE@example.org");
    await button(phone, "Mail me a link").tap();
    await expect(phone.getByText("a link is on its way there")).toBeVisible();
    await phone.goto(await mail.link("reset"));
    await expect(phone).toHaveURL(`${baseURL}reset`);
    await submitPassword(phone, "Set the password", NEW_PASSWORD);
    await expect(shownCode(phone)).toBeVisible();
    await phone.close();

    // Mail goes at once only to a player who has not had a page open lately.
    await server.api(
      "me/email",
      { address: "una@example.org", password: PASSWORD },
      una.token,
      "PUT",
    );
    await server.api("confirmations", { code: (await mail.link("confirm")).split("#")[1] });
    const challenge = { game: "combat", invite: ["Una"], clock: { type: "days", days: 3 } };
    await server.api("matches", challenge, (await guest(server, "Rival")).token);
    await page.goto(await mail.link("unsubscribe"));
    await button(page, "Stop them all").click();
    await page.getByText("No more notifications will be mailed").waitFor();
    await page.getByRole("link", { name: "Choose your notifications" }).click();
    await logIn(page, "Una", PASSWORD);
    await expect(page.getByLabel("It is your turn: Email")).not.toBeChecked();

    await mail.stop();
    await section(page, "Security");
    await button(page, "Change the address").click();
    await page.getByLabel("Email address").fill("una@example.com");
    await submitPassword(page, "Send the link", PASSWORD);
    await expect(page.getByText("The mail server cannot be reached just now.")).toBeVisible();
    await button(page, "Remove the address").click();
    await button(page, "Really remove it?").click();
    await expect(page.getByLabel("Email address")).toBeEmpty();
    await page.close();
  } finally {
    await Promise.all([server.stop(), mail.stop()]);
  }
});
