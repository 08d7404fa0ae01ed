// The player and their settings, which the server keeps.

import { request } from "./host.js";

/** @import { Session, Settings } from "./types.js" */

/** @type {Session} */
export let session;

/** Changes are saved in order, and a fresh session waits for them. @type {Promise<unknown>} */
let saving = Promise.resolve();

export async function loadSession() {
  await saving;
  /** @type {Session} */
  const fresh = await request("GET", "session");
  if (session) reloadIfStale(fresh.build);
  session = fresh;
  applySettings();
}

/** @param {string} build */
export function reloadIfStale(build) {
  if (build !== session.build) location.reload();
}

/** Takes effect at once; the promise says whether it was saved too. @param {Partial<Settings>} settings */
export function changeSettings(settings) {
  Object.assign(session.settings, settings);
  applySettings();
  const saved = saving.then(() => request("PATCH", "player", { settings }));
  saving = saved.catch(() => {});
  return saved;
}

/** @param {string} name */
export async function changeName(name) {
  session.name = (await request("PATCH", "player", { name })).name;
}

function applySettings() {
  document.documentElement.classList.toggle("four-colour", session.settings.four_colour);
  dispatchEvent(new Event("settingschange"));
}
