// Starts the page, and shows the screen that the address names.

import { installArt } from "./art/index.js";
import { isUp, reloadIfReplaced, sentenceOf, site } from "./host.js";
import { reviewWhenIdle } from "./idle.js";
import { say } from "./language.js";
import { keepNoticesComing } from "./notices/device.js";
import { homeScreen } from "./screens/home.js";
import { followChangesElsewhere, loadSession, session } from "./session.js";
import { closeDialogs } from "./ui/dialog.js";
import { h } from "./ui/dom.js";
import { followAddress } from "./ui/navigation.js";
import { keepNoticesOnTop, warn } from "./ui/notices.js";
import { deadEnd } from "./ui/page.js";
import { listenForGestures } from "./ui/sound.js";
import { guardDoubleTaps, spendTap } from "./ui/taps.js";

/** @import { Screen } from "./types.js" */

const RETRY_MS = 1500;
const BROKEN = say("Something went wrong on this page. Reload it to go on.");

/** @type {Record<string, () => Promise<Screen>>} */
const SCREENS = {
  "": async () => homeScreen,
  table: async () => (await import("./table/screen.js")).tableScreen,
  custom: async () => (await import("./screens/setup.js")).customScreen,
  friends: async () => (await (site?.screens() ?? import("./screens/setup.js"))).friendsScreen,
  join: async () => (await import("./screens/links.js")).joinScreen,
  carry: async () => (await import("./screens/links.js")).carryScreen,
  watch: async () => (await import("./table/features/watching/screen.js")).watchScreen,
  share: async () => (await import("./screens/share.js")).shareScreen,
  pad: async () => (await import("./pad/screen.js")).padScreen,
  puzzles: async () => (await import("./coach/puzzles.js")).puzzlesScreen,
  ladder: async () => (await import("./screens/ladder.js")).ladderScreen,
  stats: async () => (await import("./history/stats.js")).statsScreen,
  daily: async () => (await import("./history/calendar.js")).dailyScreen,
  record: async () => (await import("./history/viewer.js")).viewerScreen,
  review: async () => (await import("./history/review.js")).reviewScreen,
};

let leaving = new AbortController();
/** How far each visit was scrolled when the player left it. @type {Map<number, number>} */
const places = new Map();

/** @param {number} visit */
async function route(visit) {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [name = "", ...parts] = location.hash.replace(/^#\/?/, "").split("/");
  const root = h("div", { class: "screen" });
  closeDialogs();
  spendTap();
  try {
    if (!session) await loadSession().then(keepNoticesComing);
    else if (!name) await loadSession();
    const screen = Object.hasOwn(SCREENS, name) ? await SCREENS[name]() : null;
    if (signal.aborted) return;
    document.title = "Rummy 500";
    document.getElementById("screen")?.replaceChildren(root);
    if (screen) await screen(root, parts, signal);
    else deadEnd(root, say("No such page"), say("That address is not part of the game."));
    // Fetched while the player chooses, so that the first tap deals at once.
    if (!name) SCREENS.table().catch(() => {});
    if (!root.contains(document.activeElement)) root.querySelector("h1")?.focus();
    root.scrollTop = places.get(visit) ?? root.scrollTop;
    signal.addEventListener("abort", () => places.set(visit, root.scrollTop));
  } catch (error) {
    if ((error instanceof TypeError && (await reloadIfReplaced())) || signal.aborted) return;
    document.getElementById("screen")?.replaceChildren(root);
    deadEnd(root, say("That did not work"), sentenceOf(error));
    if (error instanceof TypeError || /** @type {{code?: string}} */ (error).code === "offline")
      awaitHost(signal);
  }
}

/** Reloads once the host answers again: a browser never fetches a failed module twice. @param {AbortSignal} signal */
async function awaitHost(signal) {
  if (await isUp()) return;
  while (!signal.aborted) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    if ((await isUp()) && !signal.aborted) return location.reload();
  }
}

/** An extension's errors come this way too. @param {Error | undefined} error */
async function reportFault(error) {
  if (error instanceof TypeError && (await reloadIfReplaced())) return;
  if (error?.stack?.includes(location.origin)) warn(BROKEN);
}

addEventListener("error", ({ error }) => reportFault(error));
addEventListener("unhandledrejection", ({ reason }) => reportFault(reason));
keepNoticesOnTop();
installArt();
guardDoubleTaps();
listenForGestures();
followChangesElsewhere();
followAddress(route);
reviewWhenIdle();
