/** Lost connections, restarts, reloads, tabs and proxies. */

import { expect, PHONE, test } from "./rig/fixtures.ts";
import { as, begun, guest } from "./rig/people.ts";
import { startNginx } from "./rig/programs.ts";
import {
  atPly,
  button,
  changeOptions,
  codeOf,
  duel,
  makeMove,
  myTurn,
  openTable,
  playAtOnce,
  playOut,
  result,
  takeTurn,
} from "./rig/table.ts";

test("a move made while the server is down shows at once, and lands when it is back", async ({
  visit,
  server,
}) => {
  const [first, second] = await duel(await visit("new/combat"), visit);
  await takeTurn(first);
  const move = (await myTurn(second)).legal[0];
  const landed = `[data-peg="${move.split("-")[1]}"]`;

  await server.crash();
  try {
    await expect(second.getByText("Reconnecting…")).toBeVisible();
    await makeMove(second, move);
    await expect(second.locator(landed)).toBeVisible();
    await expect(first.locator(landed)).toHaveCount(0);
  } finally {
    await server.start();
  }

  for (const page of [first, second]) {
    await expect(page.getByText("Reconnecting…")).toHaveCount(0);
    await atPly(page, 2);
    await expect(page.locator(landed)).toBeVisible();
  }
  await takeTurn(first);
  await atPly(second, 3);
  expect((await server.api(`matches/${codeOf(first)}`)).ply).toBe(3);
});

test("through a long outage the page asks every second, and opens no socket that would fail", async ({
  visit,
}) => {
  const page = await visit();
  let [away, probes, failed] = [false, 0, 0];
  let hangUp = async (): Promise<void> => {};
  await page.route("**/healthz", (route) => {
    probes++;
    return away ? route.fulfill({ status: 502 }) : route.fallback();
  });
  await page.routeWebSocket("**/ws", (socket) => {
    hangUp = () => socket.close();
    if (!away) return socket.connectToServer();
    failed++;
    return hangUp();
  });
  await page.clock.install();
  await page.reload();
  await expect(page.getByText(/Nobody is waiting|Join · /).first()).toBeVisible();

  away = true;
  await hangUp();
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  // A second at a time, or the page would give up on probes before they had left it.
  const before = probes;
  for (let second = 1; second <= 30; second++) {
    await page.clock.runFor(1000);
    await expect.poll(() => probes - before).toBeGreaterThanOrEqual(second);
  }
  expect.soft(failed).toBe(0);
  away = false;
  await page.clock.runFor(1000);
  await expect(page.getByText("Reconnecting…")).toHaveCount(0);
});

test("a match's page moves to a socket that names it, and misses nothing on the way", async ({
  visit,
  server,
}) => {
  const people = [await guest(server, "Ola"), await guest(server, "Oz")];
  const { id, code, legal } = await begun(server, people);
  // The dice say who starts.
  if (legal.length === 0) people.reverse();
  const page = await visit("", as(server, people[0]));
  const rival = await visit(`match/${code}`, as(server, people[1]));
  const held = new Map<string, () => void>();
  const moves: string[] = [];
  const plainSockets = new Set<unknown>();
  await page.routeWebSocket(/\/ws\b/, (socket) => {
    const [onward, { search }] = [socket.connectToServer(), new URL(socket.url())];
    if (!search) plainSockets.add(socket);
    socket.onClose(() => {
      plainSockets.delete(socket);
      onward.close();
    });
    socket.onMessage(async (message) => {
      const { type } = JSON.parse(String(message));
      if (type === "move") moves.push(search);
      if (search && ["hello", "watch"].includes(type) && !held.has(type))
        await new Promise<void>((release) => held.set(type, release));
      onward.send(message);
    });
  });
  await page.goto(`match/${code}`);

  // The old socket serves while the new one is not welcomed.
  await expect.poll(() => held.has("hello")).toBe(true);
  await takeTurn(page);
  await atPly(rival, 3);
  held.get("hello")?.();
  await expect.poll(() => held.has("watch")).toBe(true);
  await takeTurn(rival);
  await expect(page.getByText("Reconnecting…")).toHaveCount(0);
  held.get("watch")?.();
  await takeTurn(page);
  await atPly(rival, 5);
  expect(moves).toEqual(["", `?match=${id}`]);
  await expect.poll(() => plainSockets.size).toBe(0);
});

test("offline, a match warns of its clock and Home claims nothing", async ({ visit, server }) => {
  const people = [await guest(server, "Ola"), await guest(server, "Oz")];
  const clock = { type: "live", base_secs: 600, increment_secs: 0 };
  const { code } = await begun(server, people, { clock });
  const page = await visit(`match/${code}`, as(server, people[0]));
  await atPly(page, 2);
  await page.context().setOffline(true);
  await expect.soft(page.getByText("Reconnecting…")).toContainText("Your clock may be running");

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.getByRole("heading", { name: "Being played" }).scrollIntoViewIfNeeded();
  for (const title of ["Your matches", "Open tables", "Being played"])
    await expect
      .soft(page.locator(".panel", { hasText: title }))
      .toContainText("cannot be reached");
  await page.context().setOffline(false);
  await expect(page.locator(`.matches a[href="match/${code}"]`)).toHaveCount(2);
});

test("a reload, the back button and a second tab all keep the seat", async ({ visit }) => {
  const page = await visit();
  await playAtOnce(page, "Napoleon's Tomb");
  await takeTurn(page);
  await page.reload();
  await takeTurn(page);

  await page.goBack();
  await expect(page.getByRole("heading", { name: "Your matches" })).toBeVisible();
  await page.goForward();
  await atPly(page, 2);

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await takeTurn(tab);
  await atPly(page, 3);
  await tab.close();
  await takeTurn(page);
  await atPly(page, 4);
});

test("a token that the server no longer knows gives way to a new guest", async ({ visit }) => {
  const page = await visit();
  const session = { token: "gone", player: { id: "0", name: "Ghost", kind: "guest" } };
  await page.evaluate(
    (text) => localStorage.setItem("lozenge:/:session", text),
    JSON.stringify({ version: 1, data: { session } }),
  );
  await page.reload();
  await expect(page.getByRole("link", { name: "Log in" })).toBeVisible();
  await playAtOnce(page, "Diamond Combat");
  await expect(page.getByText("Ghost")).toHaveCount(0);
});

test("everything works behind nginx at a sub-path", async ({ visit, server }) => {
  const nginx = await startNginx(server);
  try {
    const host = await visit("", { baseURL: nginx.url });
    await host.getByRole("link", { name: "Invite friends" }).first().click();
    await changeOptions(host);
    await host.getByLabel("Max turns").fill("10");
    const link = await openTable(host);
    expect(link).toBe(`${nginx.url}join/${codeOf(host)}`);
    const friend = await visit(link, { ...PHONE, baseURL: nginx.url });
    await playOut(host, friend);

    await button(host, "Previous move").click();
    await expect(host).toHaveURL(/\/games\/match\/\w+\?ply=\d+$/);
    await host.reload();
    await expect(result(host)).toBeVisible();
    await expect(host.getByText("Dice verified by this browser")).toBeVisible();
    await host.getByRole("link", { name: "Rules" }).click();
    await expect(host.getByRole("heading", { name: "How to play Diamond Combat" })).toBeVisible();
  } finally {
    await nginx.stop();
  }
});
