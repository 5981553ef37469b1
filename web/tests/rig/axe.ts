/** The accessibility check of a page as it stands. */

import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

/** No violation of any of axe's rules, or of those named, and nothing wider than the screen. */
export async function expectAccessible(page: Page, ...rules: string[]): Promise<void> {
  await expect(page.getByText(/^(Loading|Checking the deal)…$/)).toHaveCount(0);
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const options = { resultTypes: ["violations"], runOnly: rules.length > 0 ? rules : undefined };
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${JSON.stringify(options)})`);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(found, page.url()).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, page.url()).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
