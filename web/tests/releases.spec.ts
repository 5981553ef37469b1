/** An upgrade from each release, as its users meet it: see `docs/releases.md`. */

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "./rig/fixtures.ts";
import { Server } from "./rig/programs.ts";
import { playRound, terminal } from "./rig/release.ts";
import { resign } from "./rig/table.ts";

const STORED = fileURLToPath(new URL("../../tests/fixtures/stored", import.meta.url));

/** Copies the terminal's files. They name their server, and this one has another port. */
function copySettings(from: string, to: string, server: Server): void {
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(from)) {
    const text = readFileSync(join(from, name), "utf8");
    writeFileSync(join(to, name), text.replace(/(?<=127\.0\.0\.1:)\d+/g, String(server.port)));
  }
}

for (const release of readdirSync(STORED).filter((name) => name.includes("-"))) {
  test(`a match hosted on ${release} goes on, from its browser and its terminal`, async ({
    visit,
  }, info) => {
    const file = (name: string): string => join(STORED, release, name);
    const kept: { match: string; storage: Record<string, string> } = JSON.parse(
      readFileSync(file("browser.json"), "utf8"),
    );
    const server = new Server();
    try {
      server.restore(file("backup.dump"));
      await server.start();
      copySettings(file("terminal"), info.outputPath("terminal"), server);
      const localStorage = Object.entries(kept.storage).map(([name, value]) => ({ name, value }));
      const origins = [{ origin: new URL(server.url).origin, localStorage }];
      const options = { baseURL: server.url, storageState: { cookies: [], origins } };

      const page = await visit("account", options);
      await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
      await expect(page.getByLabel("Sound")).toBeChecked();
      await expect(page.getByLabel("Animate moves")).not.toBeChecked();

      await page.goto(`match/${kept.match}`);
      await playRound(page, terminal(server.address, info.outputPath("terminal")));
      await resign(page);
      await page.getByText("Dice verified by this browser").click();
      await expect(
        page.getByText("This browser's random nonce is part of the seed."),
      ).toBeVisible();
      await page.close();
    } finally {
      await server.stop();
    }
  });
}
