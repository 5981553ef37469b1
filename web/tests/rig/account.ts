/** Using the account page as a person does. */

import type { Locator, Page } from "@playwright/test";
import { button } from "./table.ts";

export function form(page: Page, submit: string): Locator {
  return page.locator("form", { has: button(page, submit) });
}

export async function logIn(page: Page, name: string, password: string): Promise<void> {
  await form(page, "Log in").getByLabel("Name").fill(name);
  await form(page, "Log in").getByLabel("Password").fill(password);
  await button(page, "Log in").press("Enter");
}

/** Opens a section of the account page, or of the moderators'. */
export function section(page: Page, name: string): Promise<void> {
  return page
    .getByRole("navigation", { name: /^Sections/ })
    .getByRole("link", { name })
    .click();
}
