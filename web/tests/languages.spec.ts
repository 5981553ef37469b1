/** The page in each language: which is chosen, what is downloaded, and how Arabic is laid out. */

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { Server } from "./rig/programs.ts";
import { Sitting, TEN_MINUTES } from "./rig/sitting.ts";
import { atPly, makeMove, myTurn } from "./rig/table.ts";
import { LANGUAGES, reading, speaker } from "./rig/words.ts";

// The first page is weighed on an empty server.
test.use({ ownServer: "languages" });

const BUDGET = 150_000;

const titleIn = (tag: string): RegExp => reading(speaker(tag)("web-home-lead"));

function downloads(page: Page): Promise<{ name: string; transferSize: number }[]> {
  return page.evaluate(() =>
    ["navigation", "resource"]
      .flatMap((kind) => performance.getEntriesByType(kind) as PerformanceResourceTiming[])
      .map(({ name, transferSize }) => ({ name, transferSize })),
  );
}

async function pick(page: Page, tag: string): Promise<void> {
  await page.locator('[popovertarget="menu"]').click();
  await page.locator(".masthead .language select").selectOption(tag);
  await page.keyboard.press("Escape");
}

async function typeMove(page: Page, move: string): Promise<Locator> {
  const field = page.locator('details input[list="legal"]');
  await page
    .locator("details", { has: page.locator("#legal") })
    .locator("summary")
    .click();
  await field.fill(move);
  await field.press("Enter");
  return field;
}

/** How far from the left the middle of something is. */
async function middle(locator: Locator): Promise<number> {
  await locator.first().waitFor();
  const box = await locator.first().boundingBox();
  if (!box) throw new Error("it is not shown");
  return box.x + box.width / 2;
}

/** The characters of `text`, which stands in `locator`, in the order that the eye meets them from the left. */
function asSeen(locator: Locator, text: string): Promise<string> {
  return locator.evaluate((element, text) => {
    const all: { letter: string; x: number }[] = [];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      for (const [i, letter] of (node.textContent ?? "").split("").entries()) {
        const range = new Range();
        range.setStart(node, i);
        range.setEnd(node, i + 1);
        all.push({ letter, x: range.getBoundingClientRect().x });
      }
    }
    const letters = (some: typeof all): string => some.map(({ letter }) => letter).join("");
    const from = letters(all).indexOf(text);
    return letters(all.slice(from, from + text.length).sort((a, b) => a.x - b.x));
  }, text);
}

for (const { tag, direction } of LANGUAGES) {
  test(`${tag}: the first page is within its budget, in one language, and fits a phone`, async ({
    visit,
    server,
  }) => {
    const page = await visit("", { ...PHONE, locale: tag });
    await expect(page.getByRole("main")).toContainText(titleIn(tag));
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    await expect(page.locator("html")).toHaveAttribute("dir", direction);
    // Chromium sends this as a page opens under the mouse, and only sometimes before its script runs.
    await page.dispatchEvent("body", "pointermove");
    await page.waitForLoadState("networkidle");
    const sizes = await downloads(page);
    const total = sizes.reduce((sum, { transferSize }) => sum + transferSize, 0);
    console.log(`The first page took ${total} bytes on the wire in ${tag}.`);
    expect(total, JSON.stringify(sizes)).toBeLessThanOrEqual(BUDGET);

    const script = sizes.find(({ name }) => /\/index-.*\.js$/.test(name));
    expect(script?.transferSize).toBeGreaterThan(10_000);
    const code = await (
      await fetch(server.address + new URL(script?.name ?? "").pathname.slice(1))
    ).text();
    expect(code).not.toMatch(titleIn("en"));

    const overflow = (): Promise<number> =>
      page.evaluate(() => document.documentElement.scrollWidth - 360);
    expect(await overflow(), "the first page").toBe(0);
    await page.locator(".game-tile.combat .primary").tap();
    await myTurn(page);
    expect(await overflow(), "a match").toBe(0);
    const packs = (await downloads(page)).flatMap(
      ({ name }) => name.match(/words\/(.+)\//)?.[1] ?? [],
    );
    expect([...new Set(packs)]).toEqual([tag]);
    for (const path of ["new/fantan", "learn/baseball", "account"]) {
      await page.goto(path);
      await page.locator("main :is(form, .topic):visible").first().waitFor();
      expect(await overflow(), path).toBe(0);
    }
  });
}

test("it follows the browser, in any region or case, and an unknown language is English", async ({
  visit,
}) => {
  const page = await visit();
  const cases: [browser: string[], shown: string][] = [
    [["ES-mx"], "es"],
    [["tlh", "zh-Hans-CN", "ru"], "zh"],
    [["tlh-x-none"], "en"],
    [["ru_RU@posix"], "ru"],
    [[], "en"],
  ];
  for (const [value, shown] of cases) {
    await page.addInitScript((value) => {
      Object.defineProperty(navigator, "languages", { value, configurable: true });
    }, value);
    await page.reload();
    await expect(page.getByRole("main"), value.join()).toContainText(titleIn(shown));
  }
});

test("two people at one table each read its events and a refusal in their own language", async ({
  visit,
  server,
}) => {
  const sitting = await Sitting.open(server, { game: "combat", seats: 2 }, 2);
  await sitting.playUntil(() => true);
  const tags = ["es", "ru"];
  const pages = await Promise.all(
    tags.map((locale, seat) => sitting.page(visit, seat, { locale })),
  );
  const { ply } = await sitting.underWay();
  const { entries } = await server.api(`matches/${sitting.code}/log`);
  const { sentence } = entries.findLast(({ type }: { type: string }) => type === "moved").event;

  for (const [seat, page] of pages.entries()) {
    const say = speaker(tags[seat]);
    await atPly(page, ply + seat);
    await expect(page.locator(".sheet")).toContainText(reading(say(sentence.key, sentence.args)));
    await typeMove(page, "i9-i10");
    await expect(page.locator(".prompt.refused")).toContainText(
      reading(say("combat-refusal-no-peg", { hole: "i9" })),
    );
    await sitting.playUntil((match) => match.seat !== seat);
  }
});

test("a change of language keeps a half-typed line and a move on its way, and is remembered", async ({
  visit,
  server,
}) => {
  const sitting = await Sitting.open(server, { game: "combat", seats: 2 }, 2);
  const { ply, legal } = await sitting.underWay();
  const page = await sitting.page(visit);
  let hold = (_send: () => void): void => {};
  const held = new Promise<() => void>((resolve) => {
    hold = resolve;
  });
  await page.routeWebSocket(/.*/, (socket) => {
    const onward = socket.connectToServer();
    socket.onMessage((text) =>
      JSON.parse(String(text)).type === "move" ? hold(() => onward.send(text)) : onward.send(text),
    );
  });
  await page.reload();
  await myTurn(page);
  await makeMove(page, legal[0]);
  const release = await held;
  const field = await typeMove(page, "");
  await field.fill("half a mo");

  const say = speaker("zh");
  const told = page.waitForResponse("**/me/preferences");
  await pick(page, "zh");
  await expect(page.locator(".prompt")).toContainText(say("web-match-sending"));
  await expect(page.locator(".sheet")).toContainText(say("log-started"));
  await expect(page).toHaveTitle(reading(say("combat-name")));
  await expect(field).toHaveValue("half a mo");
  expect(await (await told).json()).toMatchObject({ language: "zh" });
  release();
  await atPly(page, ply + 1);

  const asked = page.waitForRequest("**/api/v1/games?*");
  await page.goto("");
  expect((await asked).headers()["accept-language"]).toBe("zh");
  await expect(page.getByRole("main")).toContainText(titleIn("zh"));
  await pick(page, "");
  await expect(page.getByRole("main")).toContainText(titleIn("en"));
});

test("words that fail to come are asked for again, and a language that fails leaves the page as it was", async ({
  visit,
}) => {
  const page = await visit();
  await page.route("**/words/en/first-*", (route) => route.abort(), { times: 1 });
  await page.route("**/words/ru/*", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await pick(page, "ru");
  await expect(page.getByText("That language could not be loaded.")).toBeVisible();
  await expect(page.getByRole("main")).toContainText(titleIn("en"));
});

test("Arabic mirrors the page and its sliders, but no board, card, clock or notation", async ({
  visit,
  server,
}) => {
  const sitting = await Sitting.open(server, { game: "combat", seats: 2, clock: TEN_MINUTES }, 2);
  const { ply } = await sitting.underWay();
  const [english, arabic] = await Promise.all(
    ["en", "ar-EG"].map((locale) => sitting.page(visit, 0, { locale })),
  );
  const apart = async (page: Page, a: string, b: string): Promise<number> =>
    (await middle(page.locator(a))) - (await middle(page.locator(b)));
  expect(await apart(english, ".seats", ".stage")).toBeGreaterThan(0);
  expect(await apart(arabic, ".seats", ".stage")).toBeLessThan(0);
  // The first peg that can be picked is near the board's right edge.
  for (const page of [english, arabic])
    expect(await apart(page, ".stage .spot", ".stage")).toBeGreaterThan(50);

  const still = arabic.locator(".clock:not(.running)");
  const time = await still.innerText();
  expect(time).toMatch(/^\d+:\d\d$/);
  expect(await asSeen(still, time)).toBe(time);
  await expect(await typeMove(arabic, "8D@0,-1")).toHaveCSS("direction", "ltr");
  await expect(arabic.locator(".prompt.refused")).toContainText("8D");
  await expectAccessible(arabic);

  await sitting.send(1, "POST", "resign");
  const step = '.scrubber input[type="range"]';
  expect(await apart(arabic, step, ".scrubber")).toBeGreaterThan(0);
  await arabic.locator("h1").click();
  await arabic.keyboard.press("ArrowRight");
  await atPly(arabic, ply - 1);

  const cards = await Sitting.open(server, { game: "cornerstones", seats: 1 });
  await cards.playUntil(
    ({ view }) => view?.game === "cornerstones" && !!view.last && (view.hand?.length ?? 0) > 1,
    ({ legal }) => legal.find((move) => move.includes("@")) ?? "draw",
  );
  const page = await cards.page(visit, 0, { locale: "ar" });
  expect(await apart(page, ".held:first-child", ".held:last-child")).toBeLessThan(0);
  const line = page.locator(".line", { hasText: /[♣♦♥♠]/ }).first();
  for (const notation of (await line.innerText()).match(/\w+[♣♦♥♠]|-?\d+,-?\d+/g) ?? [])
    expect(await asSeen(line, notation)).toBe(notation);
});

const FRENCH = `
language-name = Français
web-home-lead = Jouez sans inscription.
web-home-invite = Invitez { $nobody }
web-home-learn = { web-absent }
web-home-quick = { web-home-quick }
web-home-lobbies = { BOLD("Tables") }
web-home-playing = Ceci n'est pas { du Fluent
`;

test("one file adds a language, and whatever it lacks or gets wrong is in English", async ({
  visit,
}) => {
  const web = test.info().outputPath("web");
  for (const part of ["src", "build", "worker", "public", "../words/en"])
    cpSync(part, join(web, part), { recursive: true });
  for (const file of ["index.html", "package.json", "tsconfig.json", "vite.config.ts"])
    cpSync(file, join(web, file));
  symlinkSync(resolve("node_modules"), join(web, "node_modules"));
  mkdirSync(join(web, "../words/translations"));
  writeFileSync(join(web, "../words/translations/fr.ftl"), FRENCH);
  execFileSync(resolve("node_modules/.bin/vite"), ["build"], { cwd: web, stdio: "pipe" });

  const server = new Server(["--web-dir", join(web, "dist")]);
  await server.start();
  try {
    const page = await visit("", { baseURL: server.url, locale: "fr-CA" });
    const main = page.getByRole("main");
    await expect(main).toContainText("Jouez sans inscription.");
    const english = speaker("en");
    for (const key of ["invite", "learn", "quick", "lobbies", "playing", "play-bot"])
      await expect(main).toContainText(english(`web-home-${key}`));
    await expect(main).not.toContainText("web-");
    await expect(page.locator('.language option[value="fr"]')).toHaveText("Français");
    await page.close();
  } finally {
    await server.stop();
  }
});
