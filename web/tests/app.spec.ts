/** The app on a home screen: installing it, opening it with no server, and its badge. */

import { chromium, type Page } from "@playwright/test";
import { expectAccessible } from "./rig/axe.ts";
import { buildOf, kept } from "./rig/builds.ts";
import { WITH_NOTIFICATIONS } from "./rig/chromium.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { openMenu } from "./rig/frame.ts";
import { startFront } from "./rig/front.ts";
import { as, begun, guest, moveOnce } from "./rig/people.ts";
import { atPly, button, takeTurn } from "./rig/table.ts";

test.use({ ownServer: "app" });

function notice(page: Page) {
  return page.getByRole("banner").getByRole("status");
}

test("under two sub-paths there are two apps, which leave each other and their host alone", async ({
  server,
}, info) => {
  let isUp = true;
  const front = await startFront((path) => {
    if (path === "/one/shop") return "the shop";
    return isUp ? [server, path.replace(/^\/(one|two)/, "")] : null;
  });
  // Chromium installs nothing from a private window, which is what any other context is.
  const context = await chromium.launchPersistentContext(info.outputPath(), WITH_NOTIFICATIONS);
  try {
    const [page] = context.pages();
    const devTools = await context.newCDPSession(page);
    async function open(root: string, then: () => Promise<void>): Promise<void> {
      const url = new URL(root, front.url).href;
      await page.goto(`${url}login`);
      await then();
      await expect.poll(() => kept(page, root)).toContain("");
      const report = await devTools.send("Page.getInstallabilityErrors");
      expect(report.installabilityErrors).toEqual([]);
      expect((await devTools.send("Page.getAppId")).appId).toBe(url);
    }
    await open("/one/", async () => {});
    const first = await kept(page, "/one/");
    // A visitor who has touched nothing is sent no script that the page did not ask for.
    expect(front.asked.filter((path) => /PuzzlePage/.test(path))).toEqual([]);
    await open("/two/", () => page.locator("main").press("Shift"));
    expect(await kept(page, "/one/")).toEqual(expect.arrayContaining(first));

    isUp = false;
    for (const [path, status] of [
      ["one/", 200],
      ["two/cards", 200],
      ["one/api/v1/games", 502],
      ["one/api/v1/print/board.pdf", 502],
      ["one/metrics", 502],
    ] as const) {
      expect((await page.goto(front.url + path))?.status(), path).toBe(status);
    }
    await page.goto(`${front.url}one/shop`);
    await expect(page.locator("body")).toHaveText("the shop");
  } finally {
    await context.close();
    front.stop();
  }
});

test("with no network or no server it opens, says which, and recovers", async ({
  visit,
  server,
}) => {
  let isUp = true;
  const front = await startFront((path) => (isUp ? [server, path] : null));
  try {
    const people = [await guest(server, "Una"), await guest(server, "Ulf")];
    const { code } = await begun(server, people);
    const page = await visit("", { ...PHONE, ...as(front, people[0]), baseURL: front.url });
    await page.getByRole("heading", { level: 1 }).tap();
    const files = [...(await buildOf(server)).keys()].filter((path) =>
      /^assets\/(words\/en\/.*|[^/]*(?<!\.woff2))$/.test(path),
    );
    const withoutFonts = async () => (await kept(page)).filter((path) => !path.endsWith(".woff2"));
    await expect.poll(withoutFonts).toEqual(["", ...files].sort());
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");

    isUp = false;
    await page.goto(`match/${code}`);
    await expect(notice(page)).toHaveText("The server does not answer. Reconnecting…");
    await page.context().setOffline(true);
    await expect(notice(page)).toHaveText("You are offline. Reconnecting…");
    await page.goto("learn/fantan");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^How to play/);
    await expectAccessible(page);

    const lobby = await server.api("matches", { game: "combat" }, people[1].token);
    await page.goto(`join/${lobby.code}`);
    await expect(page.getByRole("main")).toContainText("cannot be reached");
    isUp = true;
    await page.context().setOffline(false);
    await atPly(page, 0);
    await expect(page.getByRole("list", { name: "Players" })).toContainText("Una");
    await expect(notice(page)).not.toContainText("Reconnecting");

    await openMenu(page);
    await page.getByRole("banner").getByRole("combobox").selectOption("es");
    const languages = async () =>
      new Set((await kept(page)).flatMap((path) => path.match(/words\/(\w+)/)?.[1] ?? []));
    await expect.poll(languages).toEqual(new Set(["es"]));
  } finally {
    front.stop();
  }
});

test("the badge counts the turns that wait, until they are played or the player leaves", async ({
  visit,
  server,
}) => {
  const [bea, bo] = [await guest(server, "Bea"), await guest(server, "Bo")];
  const codes: string[] = [];
  for (const isHers of [true, false]) {
    const { code, legal } = await begun(server, [bea, bo]);
    if (legal.length > 0 !== isHers) await moveOnce(server, code, [bea, bo]);
    codes.push(code);
  }
  await server.api("matches", { game: "tomb" }, bea.token);
  const page = await visit("cards", as(server, bea));
  // No protocol can read the system's badge.
  await page.addInitScript("navigator.setAppBadge = async (count) => { window.badge = count }");
  await page.goto(`match/${codes[0]}`);
  const badge = () => page.evaluate("window.badge");
  await expect.poll(badge).toBe(1);
  await moveOnce(server, codes[1], [bo]);
  await expect.poll(badge).toBe(2);
  await takeTurn(page);
  await expect.poll(badge).toBe(1);

  await server.api("me/register", { password: "correct horse" }, bea.token);
  await page.goto("account");
  await expect.poll(badge).toBe(1);
  await button(page, "Log out").click();
  await expect.poll(badge).toBe(0);
});
