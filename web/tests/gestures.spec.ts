/** One gesture does one thing, and the thing that was meant. */

import type { Locator, Page } from "@playwright/test";
import type { Match } from "../src/api/types.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { Sitting } from "./rig/sitting.ts";
import { atPly, button, result, spot } from "./rig/table.ts";

async function middle(locator: Locator): Promise<[number, number]> {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Does all of `gesture` within one moment of the page's time, however slow the machine is. */
async function inAMoment(page: Page, gesture: () => Promise<void>): Promise<void> {
  await page.clock.install();
  await page.clock.pauseAt(await page.evaluate<number>("Date.now() + 2000"));
  await gesture();
  await page.clock.resume();
}

/** Taps twice in one place, the second time when the first tap's move is on the page. */
async function doubleTap(page: Page, target: Locator, ply: number): Promise<void> {
  await expect(target).toBeEnabled();
  const place = await middle(target);
  await inAMoment(page, async () => {
    await page.touchscreen.tap(...place);
    await atPly(page, ply);
    await page.touchscreen.tap(...place);
  });
}

/** The match once the server has dealt with all that the page has sent: chat takes the same socket. */
async function settled(page: Page, sitting: Sitting): Promise<Match> {
  const text = `line ${Math.random()}`;
  await button(page, "Chat").click();
  await page.getByLabel("Message").fill(text);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log", { name: "Chat" })).toContainText(text);
  await page.keyboard.press("Escape");
  return sitting.match();
}

test("a double tap or a held key turns one card, and undoes one move", async ({
  visit,
  server,
}) => {
  const sitting = await Sitting.open(server, { game: "tomb" });
  const page = await sitting.page(visit, 0, PHONE);
  await doubleTap(page, spot(page, "stock"), 1);
  expect.soft((await settled(page, sitting)).ply, "the stock").toBe(1);

  await sitting.playUntil(
    ({ ply }) => ply === 5,
    () => "draw",
  );
  await atPly(page, 5);
  await doubleTap(page, button(page, "Undo"), 4);
  const { ply } = await settled(page, sitting);
  expect.soft(ply, "undo").toBe(4);

  await spot(page, "stock").focus();
  await page.keyboard.down("Enter");
  await atPly(page, ply + 1);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect.soft((await settled(page, sitting)).ply, "a held key").toBe(ply + 1);
});

test("the last Draw of a won Cornerstones hands neither finger nor focus to Stop", async ({
  visit,
  server,
}) => {
  const isLastDraw = ({ view }: Match): boolean =>
    view.game === "cornerstones" && view.pass === 3 && view.stock_size > 0 && view.stock_size <= 3;
  const isWon = ({ view }: Match): boolean => view.game === "cornerstones" && view.winning;
  let sitting: Sitting;
  let match: Match;
  do {
    // The hints win nearly every deal. Once they have, the other cards are kept for later.
    sitting = await Sitting.open(server, { game: "cornerstones", deal: "winnable" });
    match = await sitting.playUntil(
      (now) => isWon(now) && isLastDraw(now),
      async (now) => {
        if (isWon(now)) return now.legal.includes("draw") ? "draw" : "stop";
        if (!now.legal.some((move) => move.includes("@")) && now.legal.includes("draw"))
          return "draw";
        return JSON.parse(await sitting.send(0, "POST", "hint")).move;
      },
    );
  } while (match.ended_at);

  const page = await sitting.page(visit, 0, PHONE);
  await spot(page, "draw").press("Enter");
  await atPly(page, match.ply + 1);
  await expect.soft(page.locator(":focus")).not.toHaveText(/Stop/);

  await button(page, "Undo").click();
  await atPly(page, match.ply);
  await button(page, "Stop and win").tap();
  await expect(page.getByRole("alert")).toContainText("for a higher score");
  await doubleTap(page, spot(page, "draw"), match.ply + 1);
  expect((await settled(page, sitting)).status).toBe("playing");
});

test("a swipe from a lit hole plays nothing, and nor does a tap on the unlit one beside it", async ({
  visit,
  server,
}) => {
  const sitting = await Sitting.open(server, { game: "combat", seats: 2 }, 2);
  const { legal } = await sitting.playUntil(({ seat }) => seat === 0);
  const page = await sitting.page(visit, 0, PHONE);
  const { ply } = await sitting.match();
  expect(legal).toContain("n4-m5");
  await spot(page, "n4").tap();
  await expect(page.locator(".shield")).toHaveCount(0);
  const [[fromX, fromY], [x, y]] = [await middle(spot(page, "n4")), await middle(spot(page, "m5"))];

  // Near the middle of l6, which is in line with the two and a step further.
  await page.touchscreen.tap(x + (x - fromX) * 0.85, y + (y - fromY) * 0.85);
  await expect.soft(page.getByRole("alert")).toContainText("l6");
  await expect(page.locator(".shield")).toHaveCount(0);

  await sitting.playUntil((now) => now.seat === 0);
  const before = await sitting.match();
  const [from, to] = before.legal.at(-1).split("-");
  await page.reload();
  await spot(page, from).tap();
  await expect(page.locator(".shield")).toHaveCount(0);
  const [left, top] = await middle(spot(page, to));
  const touch = await page.context().newCDPSession(page);
  for (const [type, rise] of [
    ["touchStart", 0],
    ["touchMove", 30],
    ["touchMove", 60],
  ] as const) {
    await touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [{ x: left, y: top - rise }],
    });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  expect.soft((await settled(page, sitting)).ply, "a swipe").toBe(before.ply);
  expect(before.ply).toBe(ply);
});

test("Accept takes no tap as it appears, and never becomes an offer of one's own", async ({
  visit,
  server,
}) => {
  const sitting = await Sitting.open(server, { game: "combat", seats: 2 }, 2);
  await sitting.underWay();
  const page = await sitting.page(visit, 0, PHONE);

  // The page's answer is held back until the offer has been withdrawn.
  let answered = false;
  await page.routeWebSocket(/./, (socket) => {
    const onward = socket.connectToServer();
    socket.onMessage(async (message) => {
      const isAnswer = JSON.parse(String(message)).offer === "takeback";
      if (isAnswer) await sitting.send(1, "DELETE", "offers/takeback");
      onward.send(message);
      answered ||= isAnswer;
    });
  });
  await page.reload();
  await sitting.send(1, "PUT", "offers/takeback");
  await button(page, "Accept").tap();
  await expect.poll(() => answered).toBe(true);
  expect.soft((await settled(page, sitting)).offers).toEqual([]);

  await inAMoment(page, async () => {
    await sitting.send(1, "PUT", "offers/draw");
    await page.touchscreen.tap(...(await middle(button(page, "Accept"))));
  });
  expect((await settled(page, sitting)).status).toBe("playing");
  await button(page, "Accept").tap();
  await expect(result(page)).toHaveText("Drawn");
});

test("leaving says whether it aborts or loses, and an aborted match is tried again", async ({
  visit,
  server,
}) => {
  const rated = await Sitting.open(server, { game: "baseball", seats: 2, rated: true }, 2);
  const bound = await rated.page(visit);
  await button(bound, "Resign").click();
  await expect.soft(bound.getByRole("alert")).toHaveText("You will lose, and it is rated.");
  await button(bound, "Really resign?").click();
  await expect(result(bound)).toHaveText("Cobalt Hoopoe wins");

  const sitting = await Sitting.open(server, { game: "combat", seats: 2 }, 2);
  const [page, rival] = [await sitting.page(visit), await sitting.page(visit, 1)];
  await button(page, /^(Abort|Resign)$/).click();
  await expect.soft(page.getByRole("alert")).toContainText("nobody wins or loses");
  await button(page, /^Really/).click();
  await expect(result(rival)).toHaveText("Aborted");
  await expect
    .soft(rival.getByRole("region", { name: "Result" }))
    .toContainText("Saffron Gazelle left before play was under way.");
  await button(rival, "Try again").click();
  await button(page, "Accept").click();
  await expect(page.locator(".match")).toHaveAttribute("data-status", "playing");
});

test("the daily deal warns before a hint or an undo", async ({ visit, server }) => {
  const daily = { game: "tomb", deal: "daily" } as const;
  const first = await Sitting.open(server, daily);
  await first.playUntil(
    ({ ply }) => ply === 1,
    () => "draw",
  );
  const page = await first.page(visit, 0, PHONE);
  for (const aid of ["Hint", "Undo"]) {
    await button(page, aid).tap();
    await expect.soft(page.getByRole("alert")).toContainText("off the daily board");
  }
  expect.soft((await first.match()).assisted).toBe(false);
  await button(page, "Undo anyway?").tap();
  await atPly(page, 0);
  await expect(button(page, "Hint")).toBeEnabled();
});

test("the result of a daily deal says whether it counts", async ({ visit, server }) => {
  const daily = { game: "tomb", deal: "daily" } as const;
  const first = await Sitting.open(server, daily);
  await first.send(0, "POST", "hint");
  const page = await first.page(visit, 0, PHONE);
  await first.playUntil(
    () => false,
    () => "stop",
  );
  const said = page.getByRole("region", { name: "Result" });
  await expect.soft(said).toContainText("Not on the daily board: you took a hint or an undo.");

  const second = await Sitting.open(server, daily, first.sessions);
  await second.playUntil(
    () => false,
    () => "stop",
  );
  await page.goto(`match/${second.code}`);
  await expect.soft(said).toContainText("Not on the daily board: only your first try counts.");

  const clean = await Sitting.open(server, daily);
  await clean.playUntil(
    () => false,
    () => "stop",
  );
  await expect((await clean.page(visit)).getByText("It counts for the daily board.")).toBeVisible();
  expect((await server.api("daily/tomb")).rows.map(({ match }) => match)).toContain(
    (await clean.match()).id,
  );
});

test("sound is asked for during a gesture, as Safari requires", async ({ visit, server }) => {
  const page = await (await Sitting.open(server, { game: "tomb" })).page(visit);
  await page.evaluate(`window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.openedDuring = window.event?.type;
    }
  }; 0`);
  await button(page, "Sound").click();
  await spot(page, "stock").click();
  await atPly(page, 1);
  expect(await page.evaluate("window.openedDuring")).toBe("click");
});
