/** The coach's review, and playing on from a position. */

import type { Page } from "@playwright/test";
import type { Match, Review, Session } from "../src/api/types.ts";
import { expectAccessible } from "./rig/axe.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { as, begun, guest, played } from "./rig/people.ts";
import type { Server } from "./rig/programs.ts";
import { atPly, button, codeOf, resign, result, takeTurn } from "./rig/table.ts";

function panel(page: Page) {
  return page.getByRole("region", { name: "Review" });
}

function guests(server: Server, count: number): Promise<Session[]> {
  return Promise.all(["Ada", "Ben", "Cy"].slice(0, count).map((name) => guest(server, name)));
}

test("one tap reviews a match, whose graph leads to a position that can be played on from", async ({
  visit,
  server,
}) => {
  const people = await guests(server, 2);
  const { code } = await played(server, people);
  const page = await visit(`match/${code}`, as(server, people[0]));
  await button(page, "Review").click();
  const graph = page.getByRole("slider", { name: "Chance of winning, move by move" });
  await expect(graph).toBeVisible();
  const { start }: Review = await server.api(`matches/${code}/review`);
  const [ada, ben] = start.map((chance) => Math.round(chance * 100));
  await graph.press("Home");
  await atPly(page, 0);
  await expect(graph).toHaveAttribute(
    "aria-valuetext",
    `At the start: Ada ${ada}% and Ben ${ben}%`,
  );
  await expect(page.getByRole("list", { name: "Players" })).toContainText(`${ada}% to win`);
  await graph.click();
  await atPly(page, 1);
  await expect(page).toHaveURL(/review=1&ply=1$/);
  await expectAccessible(page);

  await button(page, "Play from here").click();
  await expect(page.locator(".heading")).toContainText("Practice");
  const practice: Match = await server.api(`matches/${codeOf(page)}`, undefined, people[0].token);
  expect([practice.seat, practice.practice.ply]).toEqual([0, 1]);
  await expect(button(page, "Take back")).toBeDisabled();
  await expect(page.getByRole("link", { name: "To replay" })).toHaveAttribute("href", /\?ply=1$/);
  await takeTurn(page);
  await resign(page);
  await page.getByRole("link", { name: "Back to the replay" }).last().click();
  await expect(result(page)).toHaveText("You win");
  await atPly(page, 1);
});

/** A match in which one move was made in place of `best`, which has the form `wanted`. */
async function erred(server: Server, game: string, people: Session[], wanted: RegExp) {
  const request = { game, seats: people.length, seating: "in_order" };
  const { code } = await server.api("matches", request, people[0].token);
  for (const { token } of people.slice(1)) await server.api(`matches/${code}/join`, {}, token);
  const at = `matches/${code}`;
  const moves: Review["moves"] = [];
  const chances = people.map(() => 0.3);
  for (let best: string; !best || moves.length < people.length; ) {
    const seat = (await server.api(at)).to_move;
    const { ply, legal }: Match = await server.api(at, undefined, people[seat].token);
    const found = best ? undefined : legal.find((move) => wanted.test(move));
    const move = legal.find((other) => other !== found && other !== "stop") ?? found;
    await server.api(`${at}/moves`, { ply, move }, people[seat].token);
    const judgement = found ? "blunder" : null;
    const reason = found ? "this threw the game away" : null;
    moves.push({ ply, seat, move, best: found ?? move, chances, loss: 0.25, judgement, reason });
    best ??= found;
  }
  for (const { token } of people.slice(people.length > 1 ? 1 : 0))
    await server.api(`${at}/resign`, {}, token);
  const fault = moves.find(({ judgement }) => judgement);
  const seats = people.map(() => ({ inaccuracies: 0, mistakes: 0, blunders: 1, luck: -0.12 }));
  const review = {
    status: "done",
    progress: 1,
    start: chances,
    moves,
    key_plies: [fault.ply],
    seats,
  };
  return { code, fault, review };
}

/** For each game: its seats, a kind of move, what draws that move, and the words for it. */
const BOARDS: Record<string, [number, RegExp, (best: string) => string, RegExp]> = {
  combat: [2, /-/, () => ".arrow:not(.wrong)", /move the \w+ on \w+ to \w+/],
  fantan: [3, /@-?\d+,/, (best) => `[data-better="${best.split("@")[1]}"]`, /lay /],
  baseball: [
    2,
    /^base third/,
    (best) => `.better [data-card="${best.match(/ (\w+)$/)[1]}"]`,
    /put .+ on third/,
  ],
  cornerstones: [1, /@/, (best) => `[data-better="${best.split("@")[1]}"]`, /lay /],
  tomb: [1, /^waste-/, () => ".arrow:not(.wrong)", /move .+ from the waste to /],
};

test("a phone shows the progress, and then each game's better move on its board", async ({
  visit,
  server,
}) => {
  const page = await visit("", {
    ...PHONE,
    viewport: { width: 360, height: 640 },
    colorScheme: "dark",
  });
  for (const [game, [seats, wanted, drawn, words]] of Object.entries(BOARDS)) {
    const { code, fault, review } = await erred(server, game, await guests(server, seats), wanted);
    let answer = game === "combat" ? { ...review, status: "working", progress: 0.4 } : review;
    await page.route(`**/${code}/review`, (route) => route.fulfill({ json: answer }));
    await page.goto(`match/${code}?review=1`);
    if (answer !== review)
      await expect(panel(page).getByRole("progressbar")).toHaveAttribute("value", "0.4");
    answer = review;
    await expect(panel(page)).toContainText("One move mattered most.");
    const stage = await page.locator(".stage").boundingBox();
    await button(page, "First key move").tap();
    await atPly(page, fault.ply);
    await expect(panel(page)).toContainText(
      `Move ${fault.ply + 1}, a blunder. This threw the game away. Better: `,
    );
    await expect(panel(page).locator(".better")).toHaveText(words);
    await expect(page.locator(drawn(fault.best)), game).toBeInViewport();
    expect(await page.locator(".stage").boundingBox(), game).toEqual(stage);
    expect(await page.evaluate(() => document.documentElement.scrollHeight), game).toBe(640);
    expect((await page.locator(".chances").boundingBox()).height, game).toBeGreaterThan(65);
  }
  await expectAccessible(page);
  await button(page, "Summary").tap();
  await expect(page.getByRole("row", { name: "Ada" })).toHaveText("Ada001−12%");
});

test("a review that is refused says why", async ({ visit, server }) => {
  const people = await guests(server, 2);
  const { token } = people[0];
  const page = await visit(
    `match/${(await begun(server, people)).code}?review=1`,
    as(server, people[0]),
  );
  await expect(panel(page)).toContainText("still being played");

  const { code } = await server.api("matches", { game: "tomb", deal: "daily" }, token);
  await page.goto(`match/${code}`);
  await takeTurn(page);
  await server.api(`matches/${code}/resign`, {}, token);
  await button(page, "Review").click();
  await expect(panel(page)).toContainText("until its day is over");
  await button(page, "Close the review").click();
  await expect(panel(page)).toHaveCount(0);
});
