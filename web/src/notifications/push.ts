/** This device's subscription to Web Push, and the notifications that the worker has shown. */

import { computed, effect } from "@preact/signals";
import { http } from "../api/http.ts";
import { go } from "../app/router.ts";
import { activeWorker, registration } from "../install/worker.ts";
import { me, token } from "../state/session.ts";
import { stored } from "../state/stored.ts";
import { inbox } from "./inbox.ts";

/** Who has asked for pushes here. Someone else who logs in has not. */
const asker = stored<{ player: string | null }>("push", { player: null });

export const wantsPush = computed<boolean>(() => asker.current.value.player === me.value?.id);

export type Obstacle = "insecure" | "uninstalled" | "unsupported" | "denied";

/** Why this browser can be sent no push. */
export function obstacle(): Obstacle | undefined {
  if (!isSecureContext) return "insecure";
  if (
    navigator.serviceWorker &&
    typeof PushManager !== "undefined" &&
    typeof Notification !== "undefined"
  )
    return Notification.permission === "denied" ? "denied" : undefined;
  // Only Safari on iOS has this property, and it offers push to installed apps alone.
  return "standalone" in navigator && !navigator.standalone ? "uninstalled" : "unsupported";
}

export function isPushed(): boolean {
  return wantsPush.value && !obstacle() && Notification.permission === "granted";
}

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(text, (char) => char.charCodeAt(0));
}

/** Subscribes, or takes the subscription that stands, and tells the server of it. */
async function subscribe(): Promise<void> {
  const applicationServerKey = bytesOf((await http("GET", "/api/v1/delivery")).push_key);
  const { pushManager } = await activeWorker();
  const old = await pushManager.getSubscription();
  // A server that has been set up afresh has another key.
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? []);
  if (oldKey.join() !== applicationServerKey.join()) await old?.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { p256dh = "", auth = "" } = made.toJSON().keys ?? {};
  const body = { endpoint: made.endpoint, keys: { p256dh, auth } };
  await http("PUT", "/api/v1/me/push", { body });
}

/** Resolves to whether the player allowed it. It must be called from a gesture. */
export async function turnPushOn(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await subscribe();
  asker.update({ player: me.peek()?.id ?? null });
  return true;
}

export async function turnPushOff(): Promise<void> {
  await http("DELETE", "/api/v1/me/push");
  await unsubscribe();
}

async function unsubscribe(): Promise<void> {
  asker.update({ player: null });
  await (await (await registration())?.pushManager.getSubscription())?.unsubscribe();
}

/** Takes down the system's notifications that have been read or answered since. */
async function takeDown(seqs: number[]): Promise<void> {
  for (const shown of (await (await registration())?.getNotifications()) ?? [])
    if (seqs.includes(shown.data?.seq)) shown.close();
}

export function startPush(): void {
  if (obstacle()) return;
  navigator.serviceWorker.onmessage = ({ data }) => data?.open && go(data.open);
  // A browser may change a subscription at any time, and the server forgets it with the session.
  let renewed = wantsPush.peek() ? null : token.peek();
  effect(() => {
    if (!isPushed() || renewed === token.value) return;
    renewed = token.value;
    subscribe().catch(() => {});
  });
  // Whoever has this device next is not to be shown the last player's news.
  effect(() => {
    if (me.value && asker.current.value.player && !wantsPush.value) unsubscribe().catch(() => {});
  });
  effect(() => {
    const read = inbox.value.data?.flatMap(({ seq, read }) => (read ? seq : []));
    if (read && isPushed()) takeDown(read).catch(() => {});
  });
}
