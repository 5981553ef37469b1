/** Showing a push, and leading from it to its match. */

import type { components } from "../src/api/schema.d.ts";
import { absolute, ROOT } from "./scope.ts";

declare const self: ServiceWorkerGlobalScope;

type Push = Partial<Pick<components["schemas"]["Notification"], "seq" | "match" | "text">>;

const TITLE = "Lozenge";

function read(data: PushMessageData | null): Push {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** Browsers withdraw the subscription of a worker that shows nothing, so even a damaged push is shown. */
export function show(data: PushMessageData | null): Promise<void> {
  const { seq, match, text } = read(data);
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
export async function open(path: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url.startsWith(ROOT));
  tab?.postMessage({ open: path });
  await (tab ? tab.focus() : self.clients.openWindow(absolute(path)));
}
