// Playing by keyboard. The melds, the piles and the hand are rows that the arrows walk.

/** @import { Calls } from "../features/calls/calls.js" */
/** @import { Plays } from "./plays.js" */
/** @import { TableState } from "../state.js" */

const ROWS = [".melds", ".piles", ".hand"];
/** Each of these is one stop for Tab. */
const GROUPS = [".melds", ".pile", ".hand"];

/** @param {ParentNode} table @param {string} selector @returns {HTMLElement[]} */
const buttonsIn = (table, selector) => Array.from(table.querySelectorAll(`${selector} button`));

/** Runs an update, and keeps the focus nearby if its button goes. @param {HTMLElement} table @param {() => void} update */
export function keepingFocus(table, update) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const wasHere = table.contains(focused);
  const row = ROWS.find((selector) => focused?.closest(selector)) ?? ".actions:not([hidden])";
  const index = buttonsIn(table, row).indexOf(focused);
  update();
  if (wasHere && !(focused.isConnected && focused.offsetParent)) {
    const left = buttonsIn(table, row);
    (left[index] ?? left.at(-1) ?? table.querySelector("h1"))?.focus({ preventScroll: true });
  }
  markTabStops(table);
}

/** @param {HTMLElement} table */
function markTabStops(table) {
  for (const group of GROUPS) {
    const buttons = buttonsIn(table, group);
    const stop =
      buttons.find((button) => button === document.activeElement) ??
      (group === ".pile" ? buttons.at(-1) : buttons.find((button) => button.tabIndex === 0)) ??
      buttons[0];
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }
}

/** The button that an arrow, Home or End leads to. @param {HTMLElement} table @param {string} key @param {boolean} isDrawing */
function destination(table, key, isDrawing) {
  const rows = ROWS.map((selector) => buttonsIn(table, selector)).filter((row) => row.length);
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const row = rows.find((buttons) => buttons.includes(focused));
  const entry = (/** @type {HTMLElement[] | undefined} */ buttons) =>
    buttons?.find((button) => button.tabIndex === 0);
  if (!row) return entry(buttonsIn(table, isDrawing ? ".piles" : ".hand"));
  const index = row.indexOf(focused);
  return {
    ArrowLeft: row.at(index - 1),
    ArrowRight: row[(index + 1) % row.length],
    ArrowUp: entry(rows[rows.indexOf(row) - 1]),
    ArrowDown: entry(rows[rows.indexOf(row) + 1]),
    Home: row[0],
    End: row.at(-1),
  }[key];
}

/** @param {{table: HTMLElement, state: TableState, plays: Plays, calls: Calls, skip: () => void}} parts @param {AbortSignal} signal */
export function listenForKeys({ table, state, plays, calls, skip }, signal) {
  /** @type {Record<string, () => unknown>} */
  const letters = {
    m: () => plays.meld(),
    l: () => plays.layOff(),
    d: () => plays.discard(),
    s: () => plays.sort(),
    u: () => plays.undo(),
    h: () => plays.hint(),
    r: () => calls.begin(),
    escape: () => (state.picking ? calls.cancel() : plays.clear()),
  };

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key } = event;
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    if (target.closest("input, textarea, select")) return;
    if (key.startsWith("Arrow") || key === "Home" || key === "End") {
      event.preventDefault();
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (event.shiftKey && step && target.dataset.key) plays.shift(target.dataset.key, step);
      else destination(table, key, state.isDrawing)?.focus();
    } else if (event.repeat) {
      if (key === "Enter") event.preventDefault();
    } else if (key === "Enter" || key === " ") {
      if (!target.closest("button, a")) skip();
    } else if (Object.hasOwn(letters, key.toLowerCase())) {
      event.preventDefault();
      letters[key.toLowerCase()]();
    }
  }

  addEventListener("keydown", press, { signal });
  table.addEventListener("focusin", () => markTabStops(table));
}
