/** `npm run drawings`: brings the PDFs' drawings up to date with the screen's. */

import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../playwright.config.ts";
import { DRAWINGS, exportDrawings } from "./export.ts";

const browser = await chromium.launch(config.use?.launchOptions);
try {
  writeFileSync(DRAWINGS, await exportDrawings(await browser.newPage()));
} finally {
  await browser.close();
}
