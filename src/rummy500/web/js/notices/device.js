// Whether this device gets notices while the page is closed. Only a server sends them, and only over HTTPS.

import { deviceMemory } from "../device-memory.js";
import { request, site } from "../host.js";
import { language, say } from "../language.js";

const memory = deviceMemory("notices", 1);
const isPossible = !site && "serviceWorker" in navigator && "PushManager" in window;
/** An iPhone has notices only for a page on its home screen. */
const mustInstall = !site && isSecureContext && !isPossible && "standalone" in navigator;

export const canOffer = () => mustInstall || (isPossible && Notification.permission !== "denied");
export const hasNotices = () =>
  isPossible && memory.get("choice") === "on" && Notification.permission === "granted";
/** Until the player has answered once. Settings always has the switch. */
export const shouldOffer = () => canOffer() && !hasNotices() && memory.get("choice") !== "off";

async function subscribe() {
  await navigator.serviceWorker.register("service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: (await request("GET", "notices")).key };
  const subscription = await pushManager.subscribe(options).catch(async () => {
    // One that is bound to another server's key stands in the way.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options).catch(() => {
      throw new Error(say("This browser could not set up notices. A private window cannot have them."));
    });
  });
  await request("POST", "notices", { ...subscription.toJSON(), language });
}

/** Call it in a tap, or the browser will not ask. */
export async function turnOn() {
  if (mustInstall) {
    memory.set("choice", "off");
    throw new Error(say("For notices, first tap Share, then Add to Home Screen, and open the game there."));
  }
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error(say("This browser does not allow notices. You can change that in its settings."));
  await subscribe();
  memory.set("choice", "on");
}

export async function turnOff() {
  await request("DELETE", "notices");
  memory.set("choice", "off");
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

/** A browser may renew its subscription, and the language or the player may have changed. */
export function keepNoticesComing() {
  if (!isPossible) return;
  navigator.serviceWorker.onmessage = ({ data }) => {
    location.hash = `#/table/${data.table}`;
  };
  if (hasNotices()) subscribe().catch(() => {});
}

/** @param {string} table */
export async function clearNoticesOf(table) {
  const registration = hasNotices() ? await navigator.serviceWorker.getRegistration() : null;
  for (const notice of (await registration?.getNotifications({ tag: table })) ?? []) notice.close();
}
