// Keeping the games on this device: installing, and asking the browser not to clear them.

let hasAsked = false;

/** Firefox asks the player, so once a visit. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** Its installed game has storage of its own, and it erases a site's after a week away. */
export const isSafari = "standalone" in navigator;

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
