/** Guided games. */

import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { as, guest } from "./rig/people.ts";
import { button, codeOf, myTurn, takeTurn } from "./rig/table.ts";

test("a guide resumes where it was left, and offers another try if it ends early", async ({
  visit,
  server,
}) => {
  const learner = await guest(server, "Lea");
  const page = await visit("learn/tomb", as(server, learner));
  const guide = page.getByRole("region", { name: "Guide" });
  await button(page, "Play a guided game").click();
  await expect(guide).toContainText("Tip 1 of");
  await takeTurn(page);
  await expect(guide).toContainText("Tip 2 of");
  const [code, tip] = [codeOf(page), await guide.textContent()];

  await page.goto("./");
  await page.locator(`a[href="match/${code}"]`).first().click();
  await expect(guide).toHaveText(tip);
  await page.goto("learn/tomb");
  await page.getByRole("link", { name: "Go on with your guided game" }).click();
  await expect(guide).toHaveText(tip);

  await server.api(`matches/${code}/resign`, {}, learner.token);
  await button(page, "Guide me again").click();
  await expect(guide).toContainText("Tip 1 of");
});

test("following the guide's moves wins, and it ends with a word and a next step", async ({
  visit,
  server,
}) => {
  const learner = await guest(server, "Leo");
  const page = await visit("learn/tomb", { ...PHONE, ...as(server, learner) });
  await button(page, "Play a guided game").tap();
  await myTurn(page);
  const at = `matches/${codeOf(page)}`;
  let match = await server.api(at, undefined, learner.token);
  while (match.status === "playing") {
    const hint = await server.api(`${at}/hint`, {}, learner.token);
    match = await server.api(`${at}/moves`, hint, learner.token);
  }
  const guide = page.getByRole("region", { name: "Guide" });
  await expect(guide).toContainText("Well played");
  await expectAccessible(page);
  await button(page, "Play a full game").tap();
  await expect(guide).toHaveCount(0);
  expect((await myTurn(page)).legal.length).toBeGreaterThan(0);
});
