import { h } from "./dom.js";
import { spoken } from "./pictures.js";

const LINES_KEPT = 40;

/** Tells a screen reader. @param {string} text */
export function announce(text) {
  const log = document.getElementById("announcer");
  log?.append(h("p", {}, spoken(text)));
  if (log && log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}
