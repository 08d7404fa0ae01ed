// The sheet that ends a hand or a second try: it opens once, after a pause, and can be put away and fetched back.

import { isTyping } from "../ui/dialog.js";

/** Time to see the last card land before a sheet covers it. */
const PAUSE_MS = 700;

export class ClosingSheet {
  /** @type {HTMLDialogElement | null} */
  dialog = null;
  #occasion = "";
  #timer = 0;
  #make;
  #changed;

  /** @param {() => HTMLDialogElement} make opens it @param {() => void} changed @param {AbortSignal} signal */
  constructor(make, changed, signal) {
    this.#make = make;
    this.#changed = changed;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Neither open nor about to be. */
  get isPutAway() {
    return !this.dialog && !this.#timer;
  }

  /** Drops the sheet of any other occasion. @param {string} occasion @returns {boolean} whether this one is new */
  moveOn(occasion) {
    if (occasion === this.#occasion) return false;
    this.#occasion = occasion;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.dialog?.close();
    return true;
  }

  /** @param {boolean} isCardLanding @param {() => void} [opening] */
  openSoon(isCardLanding, opening) {
    const open = () => {
      if (isTyping()) return this.openSoon(true, opening);
      opening?.();
      this.open();
    };
    this.#timer = setTimeout(open, isCardLanding ? PAUSE_MS : 1);
  }

  open() {
    const dialog = this.#make();
    dialog.addEventListener("close", () => {
      if (this.dialog === dialog) this.dialog = null;
      this.#changed();
    });
    this.dialog = dialog;
    this.#timer = 0;
    this.#changed();
  }
}
