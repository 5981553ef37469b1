/** Getting about by the masthead, as a person does. */

import type { Locator, Page } from "@playwright/test";

export function places(page: Page): Locator {
  return page.getByRole("navigation", { name: "Main" });
}

export function openMenu(page: Page): Promise<void> {
  return page.getByRole("banner").getByRole("button", { name: /^Menu/ }).click();
}

/** Goes to one of the five places, and then to one of its pages. */
export async function goTo(page: Page, place: string, neighbour?: string): Promise<void> {
  if (!(await places(page).isVisible())) await openMenu(page);
  await places(page).getByRole("link", { name: place }).click();
  if (!neighbour) return;
  await page
    .getByRole("navigation", { name: place })
    .getByRole("link", { name: neighbour })
    .click();
}
