// What the player sees while the engine starts, and if it cannot.

import { listed, say } from "../language.js";
import { h, p } from "../ui/dom.js";

/** @import { Failure } from "./engine.js" */

const browsers = listed(["Safari 16.4", "Chrome 105", "Firefox 121"], "disjunction");
const DOWNLOAD_SHARE = 0.8; // the rest is Python's start

/** @type {Record<Failure["cause"], string>} */
const CAUSES = {
  browser: say(
    "This browser cannot run the game. It needs {browsers}, or later, with WebAssembly turned on.",
    { browsers },
  ),
  engine: say("The game could not start in this browser. It needs {browsers}, or later, and free memory.", {
    browsers,
  }),
  download: say("The game could not be downloaded. Check your connection and reload the page."),
  storage: say(
    "This browser does not let the game save anything. Allow site data, or leave the private window.",
  ),
  newer: say("Your games were saved by a newer version of the game. Go online and reload the page."),
};

/** @param {Failure} failure */
export const sentenceFor = ({ cause, detail }) =>
  cause === "engine" && detail ? `${CAUSES[cause]} (${detail})` : CAUSES[cause];

const bar = h("progress", { "aria-label": say("Loading the game"), value: 0 });
const words = p(say("Getting the cards ready…"));
const element = h("div", { class: "loading", role: "status" }, bar);

/** @param {number} share of the download */
export function showProgress(share) {
  bar.value = share * DOWNLOAD_SHARE;
  if (!element.isConnected) document.body.append(element);
}

/** The player has asked for something. */
export function showWaiting() {
  element.prepend(words);
  showProgress(bar.value / DOWNLOAD_SHARE);
}

export function endProgress() {
  words.remove();
  element.remove();
}
