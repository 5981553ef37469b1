/**
 * The service worker: it opens the app from what it has kept, and shows each push. It is the same for
 * every release of the page. It shares no code with the page, so that it is built as one classic script.
 */

import { countTurns } from "./badge.ts";
import { keep } from "./keeping.ts";
import { open, show } from "./pushes.ts";
import { isAsset, isPage, keptAsset, keptPage } from "./serving.ts";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// Any other request is left to the browser.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (isAsset(request)) event.respondWith(keptAsset(request));
  else if (isPage(request)) {
    const page = keptPage(request);
    event.respondWith(page);
    // A kept page that is too broken to ask for the next release still gives way to it.
    event.waitUntil(page.then(() => keep()));
  }
});

self.addEventListener("message", (event) => {
  if (event.data?.keep)
    event.waitUntil(keep(event.data.keep).then((kept) => event.ports[0]?.postMessage(kept)));
});

self.addEventListener("push", (event) =>
  event.waitUntil(Promise.all([show(event.data), countTurns().catch(() => {})])),
);

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data.path));
});
