// What must reach the player whatever is open. A sheet covers and silences the page behind it, so these follow the top one.

import { fill, h, p, refill } from "./dom.js";
import { spoken } from "./pictures.js";

/** @import { Child } from "./dom.js" */

const LINES_KEPT = 40;
const NOTICE_MS = 6000;

const log = h("div", { class: "unseen", role: "log", "aria-live": "polite" });
const [lasting, passing] = [h("div", { class: "lasting" }), h("div")];
const element = h("div", { class: "notices" }, log, h("div", { "aria-hidden": true }, lasting, passing));
let timer = 0;

export function keepNoticesOnTop() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (element.parentNode === top) return;
  // Emptied, or a screen reader may read it all again.
  fill(log);
  top.append(element);
}

/** Tells a screen reader. @param {string} text */
export function announce(text) {
  keepNoticesOnTop();
  log.append(p(spoken(text)));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/** What was read out to one person must not stay in the page for the next. */
export const forgetAnnouncements = () => fill(log);

/** Shows something for a moment, in place of the last. @param {Child} [notice] */
export function flash(notice) {
  fill(passing, notice);
  clearTimeout(timer);
  timer = setTimeout(() => fill(passing), NOTICE_MS);
}

/** Tells everyone, whether they look or listen. @param {string} text */
export function inform(text, tone = "") {
  announce(text);
  flash(h("p", { class: `bubble ${tone}` }, text));
}

/** @param {string} text */
export const warn = (text) => inform(text, "refusal");

/** Shows a trouble until it is replaced; "" ends it. @param {string} text */
export function showTrouble(text) {
  refill(lasting, text, () => {
    if (text) announce(text);
    return text && h("p", { class: "bubble refusal" }, text);
  });
}
