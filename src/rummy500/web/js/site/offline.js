// The page's side of the service worker: installs it, has it mend its cache, and takes up updates.

import { wanted } from "../language-choice.js";
import { plan } from "./plan.js";

const WORKER = "service-worker.js";
const UPDATE_MS = 30_000;

export const isHome = () => /^#?\/?$/.test(location.hash);

// While this is held, the service worker keeps this version's files.
navigator.locks
  ?.request(`${plan.name} ${plan.build}`, { mode: "shared" }, () => new Promise(() => {}))
  .catch(() => {});

let isOutdated = false;
navigator.serviceWorker?.addEventListener("message", ({ data: build }) => {
  isOutdated = build !== plan.build;
});
addEventListener("hashchange", () => isOutdated && isHome() && location.reload());

/** Any app of this origin can clear the cache, so what is missing is fetched again. @returns {Promise<boolean>} */
export function isReadyOffline() {
  const { port1, port2 } = new MessageChannel();
  const worker = navigator.serviceWorker?.controller;
  worker?.postMessage(wanted, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    if (!worker) resolve(false);
  });
}

/** Called once the engine is up, so that its files come from the browser's cache and not twice from the host. */
export async function keepOffline() {
  navigator.serviceWorker?.addEventListener("controllerchange", isReadyOffline);
  const registration = await navigator.serviceWorker?.register(WORKER).catch(() => null);
  isReadyOffline();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().then(isReadyOffline, () => {});
  });
}

/** For when a file is missing. True if the host has a new version, which a reload will then start. */
export async function takeUpdate() {
  const published = await fetch(WORKER, { cache: "no-store" }).catch(() => null);
  if (!published?.ok || (await published.text()).includes(plan.build)) return false;
  if (isOutdated || !navigator.serviceWorker?.controller) return true;
  const activated = new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true));
    setTimeout(resolve, UPDATE_MS, false);
  });
  await (await navigator.serviceWorker.ready).update().catch(() => {});
  return activated;
}
