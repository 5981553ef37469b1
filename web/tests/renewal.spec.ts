/** Coming to a new release: by itself, without a loss, and without a loop. */

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import {
  type Build,
  buildOf,
  install,
  kept,
  nameless,
  nameOf,
  running,
  successor,
} from "./rig/builds.ts";
import { expect, test } from "./rig/fixtures.ts";
import { startFront } from "./rig/front.ts";
import { as, begun, guest, moveOnce } from "./rig/people.ts";
import { Server } from "./rig/programs.ts";
import { setHidden } from "./rig/tab.ts";
import { atPly, button, makeMove, myTurn } from "./rig/table.ts";

let folder: string;
/** A second server, whose client is whatever is in the folder. */
let node: Server;
let [old, fresh]: Build[] = [];

test.beforeAll(async ({ server }) => {
  folder = mkdtempSync(join(tmpdir(), "lozenge-client-"));
  node = new Server(["--web-dir", folder]);
  old = await buildOf(server);
  fresh = successor(old, "2");
  await node.start();
});

test.afterAll(async () => {
  await node.stop();
  rmSync(folder, { recursive: true });
});

function comesTo(page: Page, build: Build): Promise<void> {
  return expect
    .poll(() => running(page), { intervals: [100], timeout: 90_000 })
    .toBe(nameOf(build));
}

/** Touches the page, and waits until the worker has kept it with all its scripts. */
async function untilKept(page: Page): Promise<void> {
  await page.locator("main").press("Shift");
  const files = [...old.keys()].filter((path) => /^assets\/.*\.js$/.test(path));
  await expect.poll(() => kept(page)).toEqual(expect.arrayContaining(["", ...files]));
}

async function tab(beside: Page, path: string): Promise<Page> {
  const page = await beside.context().newPage();
  await page.goto(path);
  return page;
}

test("after an upgrade each tab reloads once it has nothing to lose", async ({ visit }) => {
  install(old, folder);
  const people = [await guest(node, "Ina"), await guest(node, "Ivo")];
  const clock = { type: "live", base_secs: 3600, increment_secs: 0 };
  const [slow, chatty] = [await begun(node, people), await begun(node, people)];
  if (slow.legal.length === 0) await moveOnce(node, slow.code, people);
  const here = { baseURL: node.address };
  const idle = await visit("cards", { ...here, ...as({ url: node.address }, people[0]) });
  await untilKept(idle);

  const form = await tab(idle, "account");
  await form.getByLabel("Your name").fill("Ingeborg");
  const chat = await tab(idle, `match/${chatty.code}`);
  await button(chat, "Chat").click();
  await chat.getByLabel("Message").fill("half a li");

  const mover = await idle.context().newPage();
  let pass = (): void => {};
  const passes = new Promise<void>((resolve) => {
    pass = resolve;
  });
  await mover.routeWebSocket(/\/ws\b/, (socket) => {
    const onward = socket.connectToServer();
    socket.onMessage(async (message) => {
      if (JSON.parse(String(message)).type === "move") await passes;
      onward.send(message);
    });
  });
  await mover.goto(`match/${slow.code}`);
  const { ply, legal } = await myTurn(mover);
  await makeMove(mover, legal[0]);

  // A live clock holds all of a player's tabs, so this is another player, and one with no worker.
  const racers = [await guest(node, "Ray"), await guest(node, "Roy")];
  const timed = await begun(node, racers, { clock });
  const racer = await visit(`match/${timed.code}`, { baseURL: node.url, ...as(node, racers[0]) });
  await atPly(racer, 2);

  // Being touched last, it is the last that would reload if nothing held the others.
  await idle.locator("main").press("Shift");
  await node.crash();
  install(fresh, folder);
  await node.start();
  const held = [form, chat, mover, racer];
  for (const page of held) await expect(page.getByText("Reconnecting…")).toHaveCount(0);
  await comesTo(idle, fresh);
  const cold = await tab(idle, "learn/tomb");
  await expect(cold.getByRole("heading", { level: 1 })).toHaveText(/^How to play/);
  expect(await running(cold)).toBe(nameOf(fresh));
  expect(await Promise.all(held.map(running))).toEqual(held.map(() => nameOf(old)));

  // The server no longer has the old release's page of puzzles, but the worker does.
  await expect(form.getByLabel("Your name")).toHaveValue("Ingeborg");
  await (await form.context().newCDPSession(form)).send("Network.clearBrowserCache");
  const late = form.waitForResponse(/PuzzlePage.*\.js/);
  await form.getByRole("link", { name: "Puzzles", exact: true }).click();
  expect((await late).status()).toBe(200);

  await chat.getByLabel("Message").press("Enter");
  pass();
  await node.api(`matches/${timed.code}/resign`, {}, racers[1].token);
  for (const page of held) await comesTo(page, fresh);
  await atPly(mover, ply + 1);
  await button(chat, /^Chat/).click();
  await expect(chat.locator(".said")).toContainText("half a li");
});

test("a page with no worker, whose late part is gone, reloads by itself", async ({ visit }) => {
  install(old, folder);
  const page = await visit("", { baseURL: node.url });
  await page.getByRole("heading", { level: 1 }).waitFor();
  install(fresh, folder);
  await page.getByRole("link", { name: "Tournaments", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tournaments");
  expect(await running(page)).toBe(nameOf(fresh));
});

test("a device with no room for a new release takes it from the server", async ({ visit }) => {
  install(old, folder);
  const page = await visit("cards", { baseURL: node.address });
  await untilKept(page);
  const full = { origin: new URL(node.address).origin, quotaSize: 1 };
  await (await page.context().newCDPSession(page)).send("Storage.overrideQuotaForOrigin", full);
  install(fresh, folder);
  await page.reload();
  await comesTo(page, fresh);
});

test("nodes of two releases bring no loop, and a rollback is followed", async ({
  visit,
  server,
}) => {
  install(fresh, folder);
  /** The node for each of the page's looks at the root. */
  let pick = (): Server => server;
  let [last, looks, loads] = [server, 0, 0];
  const front = await startFront((path, headers) => {
    if (path !== "/")
      return [old.has(path.slice(1)) || !fresh.has(path.slice(1)) ? server : node, path];
    // The worker names one language, and goes where the page last went.
    if (headers["accept-language"] !== "en") [last, looks] = [pick(), looks + 1];
    return [last, path];
  });
  try {
    const page = await visit("cards", { baseURL: front.url });
    await expect.poll(() => kept(page)).toContain("");
    page.on("load", () => loads++);
    /** The page looks whenever it comes into view. */
    async function lookUntil(isDone: () => boolean | Promise<boolean>): Promise<void> {
      const look = () => setHidden(page, false).then(isDone, () => false);
      await expect.poll(look, { intervals: [100], timeout: 90_000 }).toBe(true);
    }

    pick = () => (looks % 3 ? node : server);
    await lookUntil(() => looks > 8);
    expect(loads).toBe(0);

    pick = () => node;
    await lookUntil(async () => (await running(page)) === nameOf(fresh));
    pick = () => server;
    await lookUntil(async () => (await running(page)) === nameOf(old));

    // A proxy that keeps a browser to one node for a while can make that happen over and over.
    [pick, looks] = [() => node, 0];
    await lookUntil(() => looks > 5);
    expect([loads, await running(page)]).toEqual([2, nameOf(old)]);
  } finally {
    front.stop();
  }
});

test("a worker that keeps nothing is replaced, and can be put back", async ({ visit }) => {
  install(nameless(old), folder);
  const page = await visit("cards", { baseURL: node.address });
  await page.evaluate(
    "navigator.serviceWorker.register('sw.js').then(() => navigator.serviceWorker.ready)",
  );
  install(fresh, folder);
  await page.reload();
  await page.evaluate("navigator.serviceWorker.ready.then((it) => it.update())");
  await expect.poll(() => kept(page)).toEqual(expect.arrayContaining(["", nameOf(fresh)]));

  install(nameless(old), folder);
  await page.reload();
  await comesTo(page, nameless(old));
});
