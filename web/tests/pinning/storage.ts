/** The browser's part in `scripts/pin-release`: it hosts a match, and its storage is kept. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { playRound, terminal } from "../rig/release.ts";
import { choose, codeOf, openTable } from "../rig/table.ts";

const { PIN_SERVER = "", PIN_FOLDER = "" } = process.env;

test("a browser hosts a match for a terminal", async ({ page }) => {
  await page.goto(`http://${PIN_SERVER}/account`);
  await choose(page, "Theme", "Dark");
  await page.getByLabel("Sound").check();
  await page.getByLabel("Animate moves").uncheck();

  await page.goto(`http://${PIN_SERVER}/new/combat`);
  await openTable(page);
  const [code, lozenge] = [codeOf(page), terminal(PIN_SERVER, join(PIN_FOLDER, "terminal"))];
  await lozenge(["join", code]);
  await playRound(page, lozenge);

  const storage = await page.evaluate(() => ({ ...localStorage }));
  const kept = JSON.stringify({ match: code, storage }, null, 2);
  writeFileSync(join(PIN_FOLDER, "browser.json"), `${kept}\n`);
});
