// The browser's history. Each open sheet has an entry, so that Back closes it. A sheet closed in another
// way leaves its entry, for Back to pass over: removing it would race with whatever the player does next.

/** @typedef {{visit: number, sheets: number, from: string}} Entry one visit to a screen may have several */

/** @type {Entry} */
let here = { visit: 0, sheets: 0, from: "" };
let address = "";
let replacement = "";

const openSheets = () => /** @type {HTMLDialogElement[]} */ ([...document.querySelectorAll("dialog[open]")]);

/** Calls `show` now, and for each screen that the player goes to. @param {(visit: number) => void} show */
export function followAddress(show) {
  /** @param {Entry | null} known */
  function arrive(known) {
    here = known ?? { visit: Math.random(), sheets: 0, from: address };
    noteAddress(location.hash);
    show(here.visit);
  }

  addEventListener("popstate", () => {
    if (replacement) {
      const wanted = replacement;
      replacement = "";
      return location.replace(wanted);
    }
    if (history.state?.visit !== here.visit) return arrive(history.state);
    const step = Math.sign(history.state.sheets - here.sheets);
    // WebKit hands an entry's state on to the address that replaces it.
    if (!step) return arrive(null);
    here = history.state;
    noteAddress(address);
    const closing = openSheets().slice(here.sheets);
    for (const sheet of closing) sheet.close();
    if (!closing.length) history.go(step);
  });
  arrive(history.state);
}

/** Keeps the screen's place in the address, for a reload or a return. @param {string} hash */
export function noteAddress(hash) {
  address = hash;
  history.replaceState(here, "", hash || undefined);
}

export function noteSheet() {
  if (openSheets().length <= here.sheets) return;
  here = { ...here, sheets: here.sheets + 1 };
  history.pushState(here, "");
}

/** Goes to a screen, and leaves the present one out of the history. @param {string} hash */
export function replaceScreen(hash) {
  if (!here.sheets) return location.replace(hash);
  if (!replacement) history.go(-here.sheets);
  replacement = hash;
}

/** For a link: if the player came from an address that starts so, goes back there instead. @param {string} stem */
export const backIfFrom = (stem) => (/** @type {Event} */ click) => {
  if (!here.from.startsWith(stem)) return;
  click.preventDefault();
  history.go(-1 - here.sheets);
};
