/** Sitting down and playing as a person does, by the controls on the page. */

import { expect, type Locator, type Page } from "@playwright/test";

export function button(page: Page | Locator, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function spot(page: Page, name: string): Locator {
  return page.locator(`[data-spot="${name}"]`).first();
}

export function codeOf(page: Page): string {
  return new URL(page.url()).pathname.split("/").at(-1) ?? "";
}

/** Chooses one of a row of choices. */
export function choose(page: Page, group: string, option: string): Promise<void> {
  return page
    .getByRole("group", { name: group, exact: true })
    .getByLabel(option, { exact: true })
    .check();
}

/** Chooses a preset in a form, and unfolds its options. */
export async function changeOptions(page: Page, preset = "Original"): Promise<void> {
  await choose(page, "Way to play", preset);
  await page.getByText("Change the options").click();
}

/** Sends the form for a new table, and gives the invite link. */
export async function openTable(page: Page): Promise<string> {
  await button(page, "Open the table").click();
  return page.getByLabel("Invite link", { exact: true }).inputValue();
}

export async function playAtOnce(page: Page, game: string): Promise<void> {
  await button(page.getByRole("region", { name: game }), /^(Play|Deal)/).click();
  await myTurn(page);
}

export function atPly(page: Page, ply: number): Promise<void> {
  return expect(page.locator(".match")).toHaveAttribute("data-ply", String(ply));
}

/** Waits until the page may move, or the match is over. */
export async function myTurn(page: Page): Promise<{ ply: number; legal: string[] }> {
  const turn = await page.waitForFunction(
    () => {
      const match = document.querySelector<HTMLElement>(".match");
      const legal = [...document.querySelectorAll<HTMLOptionElement>("#legal option")];
      const isDue = match && (legal.length > 0 || match.dataset.status !== "playing");
      return isDue && { ply: Number(match.dataset.ply), legal: legal.map(({ value }) => value) };
    },
    null,
    { timeout: 60_000 },
  );
  return turn.jsonValue();
}

/** Of two pages at one table, the one that is to move and then the other. */
export async function byTurn(a: Page, b: Page): Promise<[Page, Page]> {
  const mine = (page: Page) => page.locator(".prompt.mine").count();
  await expect.poll(async () => (await mine(a)) + (await mine(b))).toBe(1);
  return (await mine(a)) ? [a, b] : [b, a];
}

export async function press(page: Page, name: string): Promise<void> {
  const byTouch = (page.viewportSize()?.width ?? 0) < 500;
  // A test plays faster than a person, and need not wait out the guard against double taps.
  await page.evaluate(() => document.querySelector(".shield")?.remove());
  await (byTouch ? spot(page, name).tap() : spot(page, name).click());
}

/** The spots to press, in order, to make a move. */
export function presses(move: string): string[] {
  if (move.endsWith("@new")) return [move.slice(0, -4), move];
  if (move.includes("@")) return move.split("@");
  if (move.includes("-")) return move.split("-").filter((pile) => pile !== "waste");
  if (move.startsWith("revive")) return move.split(" ").slice(1);
  const step = move.match(/^(steal|sacrifice|pickoff|force|base|relief|peek|earth|air)\b/)?.[0];
  return [...(move.match(/\b\w{1,2}[CDHS]\b/) ?? []), ...(step ? [step] : []), move];
}

export async function makeMove(page: Page, move: string): Promise<void> {
  if (move === "stop") {
    const stop = button(page, /^(Give up|Stop and win|End the game)$/);
    const asks = !(await stop.getAttribute("class")).includes("primary");
    await stop.click();
    if (asks) await button(page, /^Really/).click();
    return;
  }
  if (move === "draw" && (await page.locator(".match.tomb").count())) return press(page, "stock");
  for (const name of presses(move)) await press(page, name);
}

/** Moves that bring a game nearer its end, the most wanted first. */
const WANTED = [/@/, /-(tomb|[ns][ew])$/, /^hit/, /^challenge/, /^allow/, /-/, /^draw/, /./];

export function wanted(legal: string[]): string | undefined {
  return WANTED.flatMap((form) => legal.filter((offered) => form.test(offered)))[0];
}

/** Makes one move, if the match is not over. */
export async function takeTurn(page: Page): Promise<boolean> {
  const { ply, legal } = await myTurn(page);
  const move = wanted(legal);
  if (!move) return false;
  await makeMove(page, move);
  await page.locator(`.match:not([data-ply="${ply}"])`).waitFor();
  return true;
}

export async function playOut(...pages: Page[]): Promise<void> {
  await Promise.all(
    pages.map(async (page) => {
      while (await takeTurn(page));
    }),
  );
}

export function result(page: Page): Locator {
  return page.getByRole("region", { name: "Result" }).getByRole("heading");
}

/** Opens what a phone keeps behind its bar, and a larger screen always shows. */
export async function showMore(page: Page): Promise<void> {
  if (await button(page, "More").count()) await button(page, "More").click();
}

export async function resign(page: Page): Promise<void> {
  await button(page, /^(Resign|Abort)$/).click();
  await button(page, /^Really (resign|abort)\?$/).click();
  await expect(result(page)).toBeVisible();
}

/** Two people at a new table of Combat, the one to move first. */
export async function duel(
  host: Page,
  join: (link: string) => Promise<Page>,
): Promise<[Page, Page]> {
  return byTurn(host, await join(await openTable(host)));
}
