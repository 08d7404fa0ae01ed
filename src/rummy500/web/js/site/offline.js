// The page's side of the service worker: installs it, and takes up an update between games.

import { catalogueAddress, wanted } from "../language-choice.js";
import { plan } from "./plan.js";

export const isHome = () => /^#?\/?$/.test(location.hash);

// While this is held, the service worker keeps this version's files.
navigator.locks
  ?.request(`${plan.name} ${plan.build}`, { mode: "shared" }, () => new Promise(() => {}))
  .catch(() => {});

let isOutdated = false;
navigator.serviceWorker?.addEventListener("message", ({ data: build }) => {
  isOutdated = build !== plan.build;
});

/** Called once the engine is up, so that its files come from the browser's cache and not twice from the host. */
export async function keepOffline() {
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
  // It was fetched before there was a service worker to keep it.
  if (registration && wanted !== "en")
    caches
      .open(`${plan.name} ${plan.build}`)
      .then((cache) => cache.add(catalogueAddress(wanted)))
      .catch(() => {});
  // An installed app may stay open for weeks.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || registration?.update().catch(() => {}),
  );
}

addEventListener("hashchange", () => isOutdated && isHome() && location.reload());

let hasAsked = false;

/** Asks the browser not to clear the games when space is short. Firefox asks the player, so once a visit. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export const isReadyOffline = () => Boolean(navigator.serviceWorker?.controller);
export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** The browser's own offer to install, kept until the player asks for it. @type {any} */
let offer = null;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event;
});

export const mayInstall = () => Boolean(offer);

export async function install() {
  await offer?.prompt();
  offer = null;
}
