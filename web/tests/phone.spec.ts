/** On a phone a match is one screen, on which what matters is in view and whole. */

import type { Locator, Page } from "@playwright/test";
import type { Match, NewMatch } from "../src/api/types.ts";
import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { Sitting, TEN_MINUTES } from "./rig/sitting.ts";
import { atPly, button, result, spot } from "./rig/table.ts";

const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };
const SCREENS = [{ width: 390, height: 720 }, { width: 640, height: 360 }, SMALL.viewport];

/** What is wrong with the screen: scrolling, and things that are out of view, cut, covered or tiny. */
function flaws(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const { scrollHeight, scrollWidth } = document.documentElement;
    const found = scrollHeight > innerHeight || scrollWidth > innerWidth ? ["it scrolls"] : [];
    const wanted = `.stage, .seats bdi, .note, .note > :first-child, .clock, .prompt p, .held small, .tips p, .plays,
      .plays p, .result, .result h2, .scrubber span, .match :is(.button, .play), .tabs button`;
    for (const element of document.querySelectorAll<HTMLElement>(wanted)) {
      if (!element.checkVisibility({ visibilityProperty: true }) || element.closest("details"))
        continue;
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const frame = element.parentElement.closest(".prompt, .plays, .tips, .result, .controls");
      const bounds = frame?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
      const isText = !element.matches(".stage");
      const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const faults = {
        "out of view": bottom > innerHeight + 1 || right > innerWidth + 1,
        "out of its frame":
          top < bounds.top - 1 || bottom > bounds.bottom + 1 || right > bounds.right + 1,
        cut: isText && element.scrollWidth > element.clientWidth + 1,
        scrolling: element.matches(".plays") && element.scrollHeight > element.clientHeight + 1,
        covered: element.matches("button") && !element.contains(over) && !over?.matches(".shield"),
        tiny: Number.parseFloat(getComputedStyle(element).fontSize) < 12,
      };
      for (const [fault, holds] of Object.entries(faults))
        if (holds)
          found.push(`${element.className} "${element.textContent.slice(0, 30)}": ${fault}`);
    }
    return found;
  });
}

async function expectWhole(page: Page, what: string): Promise<void> {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect
      .configure({ soft: true })
      .poll(() => flaws(page), `${what} at ${screen.width}`)
      .toEqual([]);
  }
}

async function overlaps(a: Locator, b: Locator): Promise<string[]> {
  const boxes = (all: Locator) =>
    all.evaluateAll((found) =>
      found.map((one) => ({ text: one.textContent, ...one.getBoundingClientRect().toJSON() })),
    );
  const others = await boxes(b);
  return (await boxes(a)).flatMap((one, i) =>
    others
      .filter(
        (two, j) =>
          (a !== b || i < j) &&
          one.left < two.right &&
          two.left < one.right &&
          one.top < two.bottom &&
          two.top < one.bottom,
      )
      .map((two) => `${one.text} over ${two.text}`),
  );
}

const TABLES: [NewMatch & { seats: number }, string[]][] = [
  [
    { game: "combat", seats: 2, clock: TEN_MINUTES },
    ["Hint", "Take back", "Offer a draw", "Resign"],
  ],
  [
    { game: "combat", seats: 6, clock: TEN_MINUTES, options: { board: "classic" } },
    ["Hint", "Take back", "Resign"],
  ],
  [{ game: "fantan", seats: 3 }, ["Hint", "Resign"]],
  [{ game: "fantan", seats: 8, clock: TEN_MINUTES }, ["Hint", "Resign"]],
  [{ game: "baseball", seats: 2, clock: TEN_MINUTES }, ["Hint", "Offer a draw", "Resign"]],
  [{ game: "cornerstones", seats: 1 }, ["Hint", "Undo", "Give up"]],
  [{ game: "tomb", seats: 1 }, ["Hint", "Undo", "Give up"]],
];

for (const [request, controls] of TABLES) {
  const { game, seats } = request;
  test(`${game} for ${seats} fits a phone in play and in replay, and its board never moves`, async ({
    visit,
    server,
  }) => {
    const sitting = await Sitting.open(server, request, seats);
    const { ply } = await sitting.underWay();
    const page = await sitting.page(visit, 0, SMALL);
    await expectWhole(page, "play");
    for (const name of controls) await expect.soft(button(page, name)).toBeInViewport({ ratio: 1 });
    const board = await page.locator(".stage").boundingBox();
    const expectStill = async (after: string): Promise<void> =>
      expect.soft(await page.locator(".stage").boundingBox(), after).toEqual(board);

    if (seats === 2) {
      await sitting.send(1, "POST", "chat", { text: "A draw?" });
      await sitting.send(1, "PUT", "offers/draw");
      await expect(button(page, "Accept")).toBeInViewport({ ratio: 1 });
      await expect.soft(button(page, "Chat 1 new")).toBeInViewport({ ratio: 1 });
      await expectStill("an offer");
      await expectWhole(page, "an offer");
      await expectAccessible(page);
    }

    await atPly(page, (await sitting.playUntil((now) => now.ply > ply + 1)).ply);
    const { entries } = await server.api(
      `matches/${sitting.code}/log`,
      undefined,
      sitting.sessions[0].token,
    );
    const deed = entries.findLast(({ event }) => event).event.text.slice(1, 5);
    await expect
      .soft(page.getByRole("region", { name: "News" }).getByText(deed).last())
      .toBeInViewport();
    await expectStill("moves");

    for (let seat = Math.min(1, seats - 1); seat < seats; seat++)
      await sitting.send(seat, "POST", "resign");
    await expect(result(page)).toBeVisible();
    await expectStill("the end");
    await expectWhole(page, "the result");
    await button(page, "First position").click();
    await atPly(page, 0);
    await expectStill("a replay");
    await expectWhole(page, "a replay");
  });
}

test("a spectator's screen fits, and its tabs leave the clocks in view", async ({
  visit,
  server,
}) => {
  const sitting = await Sitting.open(
    server,
    { game: "baseball", seats: 2, clock: TEN_MINUTES, rated: true },
    2,
  );
  await sitting.underWay();
  const watcher = await visit(`match/${sitting.code}`, SMALL);
  await watcher.locator(".match").waitFor();
  await expectWhole(watcher, "watching");
  for (const tab of ["Moves", "Chat", "More"]) {
    await button(watcher, tab).tap();
    await expect(watcher.locator(".clock").first()).toBeInViewport();
    await expectAccessible(watcher);
  }
  await expect
    .soft(watcher.getByRole("table", { name: "Line score" }))
    .toBeInViewport({ ratio: 1 });
});

test("the bar is clear of the phone's own, and a rated loser sees the new rating", async ({
  visit,
  server,
}) => {
  const sitting = await Sitting.open(
    server,
    { game: "combat", seats: 2, clock: TEN_MINUTES, rated: true },
    2,
  );
  await sitting.underWay();
  const page = await sitting.page(visit, 0, SMALL);
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 20, bottom: 34 } });
  const { y, height } = await button(page, "Resign").boundingBox();
  expect.soft(y + height).toBeLessThanOrEqual(640 - 34);

  await sitting.send(0, "POST", "resign");
  await expect(result(page)).toBeVisible();
  const { rating, rating_change: change } = (await sitting.match()).players[0];
  await expect(page.getByText(`Rating ${rating + change} (−${-change})`)).toBeInViewport({
    ratio: 1,
  });
});

test("Baseball's plays, tags and calls are whole, and leave the bases in view", async ({
  visit,
  server,
}) => {
  const hit = ({ legal }: Match): string =>
    legal.find((move) => /^(hit|allow)/.test(move)) ?? legal[0];
  const sitting = await Sitting.open(server, {
    game: "baseball",
    seats: 1,
    options: { jokers: true },
  });
  const page = await sitting.page(visit, 0, SMALL);
  const tags = page.locator(".held small");
  await expect(tags.first()).toBeVisible();
  expect.soft(await overlaps(tags, tags)).toEqual([]);

  // The field has the longest list of plays.
  const fielding = await sitting.playUntil(
    ({ legal }) => legal.some((move) => move.startsWith("relief")),
    hit,
  );
  await atPly(page, fielding.ply);
  await spot(page, fielding.legal.find((move) => move.startsWith("relief")).split(" ")[1]).tap();
  expect
    .soft(await overlaps(page.locator(".plays"), page.locator(".field-plan .card")))
    .toEqual([]);
  await expectWhole(page, "a card's plays");
  if (await spot(page, "relief").count()) await spot(page, "relief").tap();
  await expect
    .soft(page.locator(".plays"))
    .toContainText("Discard this card and another, and draw two. That is your turn.");
  await expectWhole(page, "relief");

  // The worst swing of each turn soon makes three outs.
  const strikeOut = (match: Match): string => {
    const previews = match.view.game === "baseball" ? Object.entries(match.view.previews) : [];
    return (
      previews.find(
        ([move, outcome]) => /^(hit|challenge)/.test(move) && outcome.startsWith("Out"),
      )?.[0] ?? hit(match)
    );
  };
  let isLastOut = false;
  const changed = await sitting.playUntil(({ view }) => {
    if (view.game !== "baseball") return false;
    if (isLastOut && view.outs === 0) return true;
    isLastOut = view.outs === 2 && view.turns_left > 1;
    return false;
  }, strikeOut);
  await atPly(page, changed.ply);
  await expect
    .soft(page.locator(".call"))
    .toHaveText([/out|Picked off|Caught/i, "Third out", "Change sides"]);
  await atPly(page, (await sitting.playUntil(({ ply }) => ply > changed.ply, hit)).ply);
  await expect.soft(page.locator(".call")).toHaveCount(0);
});

test("Baseball's Cancel gives its whole cost", async ({ visit, server }) => {
  const sitting = await Sitting.open(server, { game: "baseball", seats: 1 });
  const cancel = ({ legal }: Match): string | undefined =>
    legal.find((move) => move.startsWith("cancel"));
  const match = await sitting.playUntil((now) => !!cancel(now));
  const page = await sitting.page(visit, 0, SMALL);
  await spot(page, cancel(match).split(" ")[1]).tap();
  await expect(spot(page, cancel(match))).toContainText(
    "They discard a card; you spend the King and your turn.",
  );
  await expectWhole(page, "an answer");
});

test("a guide's tip shares the screen with all that it speaks of", async ({ visit }) => {
  const page = await visit("learn/baseball", SMALL);
  await button(page, "Play a guided game").tap();
  await expect(page.getByRole("region", { name: "Guide" })).toContainText("Under each card");
  await expect.soft(page.locator(".held small").last()).toBeInViewport({ ratio: 1 });
  await page.locator(".held.playable").first().tap();
  await expectWhole(page, "a guided game");
});

test("a small Zodiac sign shows its glyph, and so is no court", async ({ visit, server }) => {
  const sitting = await Sitting.open(
    server,
    { game: "fantan", seats: 3, options: { deck: "zodiac" } },
    3,
  );
  const page = await sitting.page(visit, 0, SMALL);
  await expect(page.locator(".grid .card.sign")).toHaveCount(3);
  await expect(page.locator(".grid .card .caption")).toHaveCount(0);
  await expect(page.locator(".grid .card.sign .glyph")).toHaveCount(3);
});
