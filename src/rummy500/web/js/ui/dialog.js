import { say } from "../language.js";
import { button, h, iconButton, p } from "./dom.js";
import { icon } from "./icons.js";
import { noteSheet } from "./navigation.js";
import { keepNoticesOnTop } from "./notices.js";
import { spendTap } from "./taps.js";

/** @import { Child } from "./dom.js" */

/**
 * Opens a modal sheet, which is gone once closed.
 * @param {string} title
 * @param {Child | Child[]} body
 * @param {{footer?: Child | Child[], kind?: string}} [options]
 */
export function openDialog(title, body, { footer, kind = "" } = {}) {
  const close = iconButton(say("Close"), icon("close"), () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: `sheet ${kind}`, "aria-label": title },
    h("div", { class: "sheet-head" }, h("h2", {}, title), close),
    h("div", { class: "sheet-body", tabindex: 0 }, body),
    footer && h("div", { class: "sheet-foot" }, footer),
  );
  let pressedBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedBackdrop = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => pressedBackdrop && event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    keepNoticesOnTop();
    dialog.remove();
  });
  // A tap that opens or shuts a sheet changes what lies under the finger.
  dialog.addEventListener("click", () => dialog.open || spendTap());
  spendTap();
  document.body.append(dialog);
  dialog.showModal();
  keepNoticesOnTop();
  noteSheet();
  return dialog;
}

/** In a form with a text box, its button included. */
export const isTyping = () => Boolean(document.activeElement?.closest("form")?.querySelector("[type=text]"));

/** A sheet that nobody asked for waits for this, or it would take the keys. */
export async function doneTyping() {
  while (isTyping()) await new Promise((resolve) => setTimeout(resolve, 150));
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Asks for one of several answers. Closing the sheet answers null.
 * @template T
 * @param {(answer: (value: T) => void) => HTMLDialogElement} open
 * @returns {Promise<T | null>}
 */
export function ask(open) {
  return new Promise((resolve) => {
    const dialog = open((value) => {
      resolve(value);
      dialog.close();
    });
    dialog.addEventListener("close", () => resolve(null));
  });
}

/** @param {string} title @param {string} text @param {string} yes @param {string} no */
export async function confirmed(title, text, yes, no) {
  const answer = await ask((reply) =>
    openDialog(title, p(text), {
      kind: "small",
      footer: [
        button(no, () => reply(false), "", { autofocus: true }),
        button(yes, () => reply(true), "primary"),
      ],
    }),
  );
  return answer === true;
}
