/** A page as a tab among others: whether it is in view, and what calls from its masthead. */

import type { Locator, Page } from "@playwright/test";

export function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

export function call(page: Page): Locator {
  return page.getByRole("banner").getByRole("status").getByRole("link");
}

export function bell(page: Page): Locator {
  return page.getByRole("banner").getByRole("link", { name: /^Inbox/ });
}
