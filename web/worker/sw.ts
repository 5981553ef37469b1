/**
 * The service worker: it shows each push, and leads from one to its match. It handles no request, so
 * the page never comes from a stale cache. It imports no code, so that it is built as a classic script.
 */

import type { components } from "../src/api/schema.d.ts";

declare const self: ServiceWorkerGlobalScope;

type Push = Partial<Pick<components["schemas"]["Notification"], "seq" | "match" | "text">>;

const TITLE = "Lozenge";

function absolute(path: string): string {
  return new URL(path, self.registration.scope).href;
}

function read(data: PushMessageData | null): Push {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** Browsers withdraw the subscription of a worker that shows nothing, so even a damaged push is shown. */
function show({ seq, match, text }: Push): Promise<void> {
  // A match's notification takes the place of its last, and calls again.
  const replacing = match ? { tag: match, renotify: true } : {};
  return self.registration.showNotification(TITLE, {
    ...replacing,
    body: text,
    icon: absolute("icon-192.png"),
    badge: absolute("badge.png"),
    data: { seq, path: match ? `match/${encodeURIComponent(match)}` : "inbox" },
  });
}

/** Uses a tab that is open already, if there is one: the latest that had the focus comes first. */
async function open(path: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url.startsWith(self.registration.scope));
  tab?.postMessage({ open: path });
  await (tab ? tab.focus() : self.clients.openWindow(absolute(path)));
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => event.waitUntil(show(read(event.data))));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data.path));
});
