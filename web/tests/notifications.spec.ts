/** Reaching a player who is not at the table: the inbox in every tab, and Web Push. */

import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import ece from "http_ece";
import { WITH_NOTIFICATIONS } from "./rig/chromium.ts";
import { expect, PHONE, test } from "./rig/fixtures.ts";
import { as, begun, guest, moveOnce } from "./rig/people.ts";
import { HOST, startNginx } from "./rig/programs.ts";
import { bell, call, setHidden } from "./rig/tab.ts";

const SWITCH = "Push notifications to this device";

test.use({ launchOptions: WITH_NOTIFICATIONS });

test("a turn reaches every tab, and reading it in one clears the others", async ({
  visit,
  server,
}) => {
  const people = [await guest(server, "Nia"), await guest(server, "Otto")];
  const { code, to_move } = await begun(server, people, { clock: { type: "days", days: 2 } });
  const [first, second] = to_move === 0 ? people : people.toReversed();
  const page = await visit("cards", { ...PHONE, ...as(server, second) });
  const other = await page.context().newPage();
  await other.goto("inbox");
  await expect(other.getByText("has begun").or(other.getByText("your turn"))).toBeVisible();
  await other.getByRole("link", { name: "Lozenge" }).tap();
  await expect(bell(page)).toHaveAccessibleName("Inbox");

  await moveOnce(server, code, people);
  for (const tab of [page, other]) {
    await expect(bell(tab)).toHaveAccessibleName("Inbox, 1 unread");
    await expect(call(tab)).toHaveText("Your turn at Diamond Combat");
  }
  await bell(page).tap();
  await expect(page.getByRole("main").getByRole("listitem")).toHaveText([
    new RegExp(`^It is your turn in Diamond Combat with ${first.player.name}.*New$`),
  ]);
  await expect(bell(other)).toHaveAccessibleName("Inbox");
  await expect(call(other)).toHaveCount(0);
  await expect(page.getByLabel(SWITCH)).toBeDisabled();
  await expect(page.getByText("only over HTTPS")).toBeVisible();
});

/** A push service on loopback, with one subscription. */
async function startPushService() {
  const [privateKey, authSecret] = [createECDH("prime256v1"), randomBytes(16)];
  const p256dh = privateKey.generateKeys("base64url");
  const pushes: string[] = [];
  const service = createServer(async (request, answer) => {
    const body = await buffer(request);
    pushes.push(String(ece.decrypt(body, { version: "aes128gcm", privateKey, authSecret })));
    answer.writeHead(201).end();
  }).listen(0, "127.0.0.1");
  await once(service, "listening");
  const endpoint = `http://127.0.0.1:${(service.address() as AddressInfo).port}/device`;
  const subscription = { endpoint, keys: { p256dh, auth: authSecret.toString("base64url") } };
  return { subscription, pushes, stop: () => service.close().closeAllConnections() };
}

function shown(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const all = await (await navigator.serviceWorker.ready).getNotifications();
    return all.map(({ body }) => body);
  });
}

test("under a sub-path, a push is shown by the worker and leads to its match", async ({
  visit,
  server,
}) => {
  const [nginx, service] = [await startNginx(server), await startPushService()];
  try {
    // Loopback by its number is a secure context.
    const baseURL = nginx.url.replace(HOST, "127.0.0.1");
    const page = await visit("", { baseURL, permissions: ["notifications"] });
    const [pam, rex] = [await guest(server, "Pamela"), await guest(server, "<b>Rex")];
    const waiting = await begun(server, [pam, rex]);
    if (waiting.legal.length === 0) await moveOnce(server, waiting.code, [rex]);
    // Chromium would subscribe with its maker's push service, so this one call is answered here.
    await page.context().addInitScript((json) => {
      PushManager.prototype.subscribe = async () =>
        ({ ...json, toJSON: () => json }) as unknown as PushSubscription;
    }, service.subscription);
    const session = JSON.stringify({ version: 1, data: { session: pam } });
    await page.evaluate((kept) => localStorage.setItem("lozenge:/games/:session", kept), session);
    await page.goto("inbox");

    const devTools = await page.context().newCDPSession(page);
    const { url, errors, data = "" } = await devTools.send("Page.getAppManifest");
    expect([url, errors]).toEqual([`${baseURL}manifest.webmanifest`, []]);
    for (const { src } of JSON.parse(data).icons)
      expect((await fetch(new URL(src, url))).headers.get("content-type")).toBe("image/png");

    const isPushed = async (): Promise<boolean> =>
      (await server.api("me/tokens", undefined, pam.token)).tokens[0].push;
    await page.getByLabel(SWITCH).check();
    await expect.poll(isPushed).toBe(true);
    await page.getByRole("link", { name: "Lozenge" }).click();
    await setHidden(page, true);
    const { id } = await server.api(
      "matches",
      { game: "combat", invite: [pam.player.id] },
      rex.token,
    );
    await expect.poll(() => service.pushes).toHaveLength(1);

    const registered = new Promise<string>((resolve) =>
      devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
        const ours = registrations.find(({ scopeURL }) => scopeURL === baseURL);
        if (ours) resolve(ours.registrationId);
      }),
    );
    await devTools.send("ServiceWorker.enable");
    const [worker] = page.context().serviceWorkers();
    await worker.evaluate("void (navigator.setAppBadge = async (count) => { self.badge = count })");
    const push = { origin: new URL(baseURL).origin, data: service.pushes[0] };
    await devTools.send("ServiceWorker.deliverPushMessage", {
      ...push,
      registrationId: await registered,
    });
    await expect.poll(() => shown(page)).toEqual(["<b>Rex challenges you to Diamond Combat"]);
    await expect.poll(() => worker.evaluate("self.badge")).toBe(1);

    await setHidden(page, false);
    // No protocol can click on the system's notification, so the worker is given the event.
    await worker.evaluate(`registration.getNotifications().then(([notification]) => {
      dispatchEvent(new NotificationEvent("notificationclick", { notification }));
    })`);
    await expect(page).toHaveURL(`match/${id}`);
    await expect.poll(() => shown(page)).toEqual([]);

    await page.goto("inbox");
    await expect(page.getByLabel(SWITCH)).toBeChecked();
    await page.getByLabel(SWITCH).uncheck();
    await expect.poll(isPushed).toBe(false);
  } finally {
    service.stop();
    await nginx.stop();
  }
});

test("a browser that can have no push is told what to do", async ({ visit, server }) => {
  const session = JSON.stringify({ version: 1, data: { session: await guest(server, "Isa") } });
  const page = await visit("inbox", { baseURL: server.address });
  await page.evaluate((kept) => localStorage.setItem("lozenge:/:session", kept), session);
  for (const [browser, advice] of [
    ["Object.defineProperty(Notification, 'permission', { value: 'denied' })", "Allow them in"],
    ["delete window.PushManager; navigator.standalone = false", "Add to Home Screen"],
  ]) {
    await page.addInitScript(browser);
    await page.reload();
    await expect(page.getByLabel(SWITCH)).toBeDisabled();
    await expect(page.getByLabel(SWITCH)).toHaveAccessibleDescription(new RegExp(advice));
  }
});
