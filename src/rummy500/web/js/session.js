// The player and their settings, which the host keeps.

import { chooseBack } from "./art/index.js";
import { useCardWords } from "./cards.js";
import { request, sentenceOf } from "./host.js";
import { say } from "./language.js";
import { followChoice } from "./language-choice.js";
import { warn } from "./ui/notices.js";

/** @import { Session, Settings } from "./types.js" */

/** @type {Session} */
export let session;

/** As the host has them. @type {Settings} */
let saved;
/** In effect already, and on their way to the host. @type {Partial<Settings>[]} */
const unsaved = [];
/** @type {Promise<unknown>} */
let latest = Promise.resolve();
const otherTabs = new BroadcastChannel("player");

/** One request at a time, so that an old answer never replaces a newer one. @param {() => Promise<void>} job */
function inTurn(job) {
  const done = latest.then(job);
  latest = done.catch(() => {});
  return done;
}

export const loadSession = () =>
  inTurn(async () => {
    /** @type {Session} */
    const fresh = await request("GET", "session");
    if (session) reloadIfStale(fresh.build);
    [session, saved] = [fresh, fresh.settings];
    useCardWords(fresh.cards);
    applySettings();
  });

/** Takes up what another tab changes at once, and what another device changed on coming back into view. */
export function followChangesElsewhere() {
  const refresh = () => loadSession().catch(() => {});
  otherTabs.onmessage = refresh;
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

/** @param {string} build */
export function reloadIfStale(build) {
  if (build !== session.build) location.reload();
}

/** Takes effect at once. If it cannot be saved, it is undone and the player is told. @param {Partial<Settings>} settings */
export function changeSettings(settings) {
  unsaved.push(settings);
  applySettings();
  return inTurn(async () => {
    try {
      await request("PATCH", "player", { settings });
      Object.assign(saved, settings);
      otherTabs.postMessage("changed");
    } catch (error) {
      warn(say("That setting was not saved. {reason}", { reason: sentenceOf(error) }));
    }
    unsaved.shift();
    applySettings();
  });
}

/** A request that changes settings, and answers with them. @param {string} path @param {object} body */
export const postSettings = (path, body) =>
  inTurn(async () => {
    saved = (await request("POST", path, body)).settings;
    otherTabs.postMessage("changed");
    applySettings();
  });

/** @param {string} name */
export const changeName = (name) =>
  inTurn(async () => {
    session.name = (await request("PATCH", "player", { name })).name;
    otherTabs.postMessage("changed");
  });

function applySettings() {
  session.settings = Object.assign({}, saved, ...unsaved);
  document.documentElement.classList.toggle("four-colour", session.settings.four_colour);
  layFelt(session.settings.felt);
  chooseBack(session.settings.back);
  followChoice(saved.language);
  dispatchEvent(new Event("settingschange"));
}

/** The browser's own bars take the colour too. @param {string} felt */
function layFelt(felt) {
  const root = document.documentElement;
  if (root.dataset.felt === felt) return;
  root.dataset.felt = felt;
  document
    .querySelector("[name=theme-color]")
    ?.setAttribute("content", getComputedStyle(root).backgroundColor);
}
