/** Puzzles, on the games' own tables. They are named by id, since a game's next one is drawn at random. */

import type { Page } from "@playwright/test";
import type { Puzzle, Schemas } from "../src/api/types.ts";
import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { as, guest } from "./rig/people.ts";
import type { Server } from "./rig/programs.ts";
import { atPly, button, makeMove } from "./rig/table.ts";

/** The puzzle that a page shows, and what another player learns by giving it up. */
async function spoil(server: Server, page: Page) {
  const id = await page.locator(".puzzle").getAttribute("data-puzzle");
  const puzzle: Puzzle = await server.api(`puzzles/${id}`);
  const { token } = await guest(server, "Spy");
  const failure: Schemas["Attempt"] = await server.api(
    `puzzles/${id}/attempts`,
    { give_up: true },
    token,
  );
  return { puzzle, ...failure };
}

async function solve(page: Page, { puzzle, solution }: Awaited<ReturnType<typeof spoil>>) {
  for (const [at, { event }] of solution.entries()) {
    if (event.seat !== puzzle.seat) continue;
    await atPly(page, at);
    await makeMove(page, event.move);
  }
  await expect(feedback(page)).toContainText("Solved!");
}

function feedback(page: Page) {
  return page.getByRole("region", { name: "Your try" });
}

test("a visitor solves a puzzle, gains a rating, and goes on to another", async ({
  visit,
  server,
}) => {
  const page = await visit("puzzles/c1");
  const spoilt = await spoil(server, page);
  await expect(page.getByText(spoilt.puzzle.aim)).toBeVisible();
  await solve(page, spoilt);
  await expect(feedback(page)).toContainText(/rating \+\d+/);
  await expect(page.locator(".tally-list")).toContainText("Solved1 of 1");
  await expectAccessible(page);
  await button(page, "Next puzzle").click();
  await expect(page.locator('.puzzle:not([data-puzzle="c1"])')).toBeVisible();
});

// Which puzzle it is depends on the day, so it is solved through the API and not on its table.
test("the first page leads to today's puzzle, and shows the streak", async ({ visit, server }) => {
  const solver = await guest(server, "Sol");
  const page = await visit("", as(server, solver));
  await page.getByRole("link", { name: "Today's puzzle", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Today's puzzle");
  const { puzzle, solution } = await spoil(server, page);
  const moves = solution.flatMap(({ event }) => (event.seat === puzzle.seat ? event.move : []));
  await server.api(`puzzles/${puzzle.id}/attempts`, { moves }, solver.token);
  await page.reload();
  await expect(page.locator(".tally-list")).toContainText("Streak1");
  await page.goBack();
  await expect(page.getByRole("link", { name: "Today's puzzle streak 1" })).toBeVisible();
});

test("on a phone a wrong move is told, the solution is drawn, and the puzzle is tried again", async ({
  visit,
  server,
}) => {
  const page = await visit("puzzles/c1", { ...PHONE, colorScheme: "dark" });
  const spoilt = await spoil(server, page);
  const wrong = spoilt.puzzle.position.legal.find((move) => !spoilt.answers.includes(move));
  const stage = await page.locator(".stage").boundingBox();
  await makeMove(page, wrong);
  await expect(feedback(page)).toContainText(/That is not it\..+ rating −\d+/);
  await expect(page.locator(".arrow")).toHaveClass("arrow wrong");
  await expect(button(page, "Try again")).toBeFocused();
  await button(page, "Try again").tap();
  await expect(page.locator(".arrow")).toHaveCount(0);

  await button(page, "Show the solution").tap();
  await expect(page.locator(".prompt")).toContainText(
    spoilt.solution[0].event.move.replace("-", " to "),
  );
  await expect(page.locator(".arrow")).toHaveClass("arrow");
  await button(page, "Next move").tap();
  await atPly(page, 1);
  expect(await page.locator(".stage").boundingBox()).toEqual(stage);
  await expectAccessible(page);
  await button(page, "Start again").tap();
  await solve(page, spoilt);
});

test("a patience's puzzle lists the cards that are out of sight", async ({ visit, server }) => {
  const page = await visit("puzzles/t408", PHONE);
  const { view } = (await spoil(server, page)).puzzle.position;
  if (view.game !== "tomb") throw new Error(`a puzzle of ${view.game}`);
  const waste = view.piles.find(({ place }) => place === "waste").cards.toReversed();
  const listed = (await page.locator(".known").textContent()).match(/(10|[2-9AJQK])(?=[♣♦♥♠])/g);
  expect(listed).toEqual([...view.stock, ...waste].map((card) => card.slice(0, -1)));

  await page.goto("puzzles/s8");
  await expect(page.locator(".known")).toContainText("Stock, from the top:");
  await solve(page, await spoil(server, page));
});
