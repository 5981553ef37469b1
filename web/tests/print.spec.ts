/** Print and play: the page of PDFs, and that what they hold is what the screen shows. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { DRAWINGS, exportDrawings } from "../drawings/export.ts";
import type { Point } from "../src/ui/shapes.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";

/** Follows a link to a PDF, and gives the file's path and name. */
async function save(page: Page, link: string): Promise<{ path: string; name: string }> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: link, exact: true }).click(),
  ]);
  return { path: await download.path(), name: download.suggestedFilename() };
}

test("the drawings for print are the screen's as it is now", async ({ page }) => {
  const isCurrent = (await exportDrawings(page)) === readFileSync(DRAWINGS, "utf8");
  expect(isCurrent, "a drawing has changed: run `npm run drawings`").toBe(true);
});

test("the rules lead to the PDFs, on the paper that is chosen", async ({ visit }) => {
  const page = await visit("learn/tomb", { ...PHONE, locale: "en-US" });
  await page.getByRole("link", { name: "Print", exact: true }).click();
  await expect(page.getByRole("radio", { name: "Letter" })).toBeChecked();
  await expect(page.locator("a[download]")).toHaveCount(4 + 2 + 5);

  const board = await save(page, "Classic board");
  expect(board.name).toBe("lozenge-board-classic-letter.pdf");
  expect(String(execFileSync("pdfinfo", [board.path]))).toMatch(/classic board[\s\S]*\(letter\)/);

  await page.getByRole("radio", { name: "A4" }).check();
  await page.reload();
  const sheet = await save(page, "Diamond Baseball");
  expect(String(execFileSync("pdfinfo", [sheet.path]))).toMatch(/Diamond Baseball[\s\S]*\(A4\)/);

  await page.goto("print?paper=a3");
  await expect(page.getByRole("alert")).toContainText("No paper has the name");
});

/** Both pictures have so many pixels to a unit of the drawing, which is 0.6 mm on paper. */
const UNIT = 2;
const MM = UNIT / 0.6;

/** The centres of the cards on a page of A4. */
const ON_PAPER: Point[] = [0, 1, 2, 3].flatMap((row) =>
  [row % 2, (row % 2) + 2].map((column) => ({
    x: MM * (105 + (column - 1.5) * 36.6),
    y: MM * (148.5 + (row - 1.5) * 46.08),
  })),
);

/** The mean colours of squares over each card's panel and top pip. The indices differ in typeface. */
function sample(blank: Page, png: Buffer, centres: Point[]): Promise<number[][]> {
  return blank.evaluate(
    async ({ url, centres, unit }) => {
      const picture = await createImageBitmap(await (await fetch(url)).blob());
      const [width, height, square] = [54 * unit, 72 * unit, 3 * unit];
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      if (!canvas) throw new Error("no canvas");
      return centres.map(({ x, y }) => {
        canvas.drawImage(picture, Math.round(27 * unit - x), Math.round(43 * unit - y));
        const means: number[] = [];
        canvas.getImageData(0, 0, width, height).data.forEach((value, i) => {
          const [column, row] = [(i >> 2) % width, (i >> 2) / width].map((n) => (n / square) | 0);
          const at = 4 * (row * (width / square) + column) + (i % 4);
          means[at] = (means[at] ?? 0) + value / square ** 2;
        });
        return means;
      });
    },
    { url: `data:image/png;base64,${png.toString("base64")}`, centres, unit: UNIT },
  );
}

function distance(one: number[], other: number[]): number {
  return Math.sqrt(one.reduce((sum, value, i) => sum + (value - other[i]) ** 2, 0) / one.length);
}

// Between them these two have every kind of card but the best bower.
for (const [deck, link, count] of [
  ["500", "500 deck", 66],
  ["zodiac", "Zodiac deck", 54],
] as const) {
  test(`each card of the ${link} looks on paper as on the screen, and like no other`, async ({
    visit,
    page: blank,
  }) => {
    const page = await visit(`cards?deck=${deck}`, { viewport: { width: 1500, height: 700 } });
    const cards = page.locator(".lone-card");
    await expect(cards).toHaveCount(count);
    await page.evaluate(() => document.fonts.ready);
    await page.locator(".gallery").evaluate((gallery, width) => {
      gallery.style.gridTemplateColumns = `repeat(4, ${width}px)`;
    }, 124 * UNIT);
    const centres = await cards.evaluateAll((all) =>
      all.map((card) => {
        const { x, y, width, height } = card.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      }),
    );
    const onScreen = await sample(blank, await page.screenshot({ fullPage: true }), centres);

    await page.goto("print?paper=a4");
    const { path } = await save(page, link);
    const onPaper: number[][] = [];
    for (let n = 1; onPaper.length < count; n += 2) {
      const flags = `-png -r ${25.4 * MM} -f ${n} -l ${n}`.split(" ");
      onPaper.push(...(await sample(blank, execFileSync("pdftoppm", [...flags, path]), ON_PAPER)));
    }

    for (const [n, card] of onScreen.entries()) {
      const distances = onPaper.map((printed) => distance(card, printed));
      expect(distances.indexOf(Math.min(...distances))).toBe(n);
      expect(distances[n], `card ${n}`).toBeLessThan(14);
    }
  });
}
