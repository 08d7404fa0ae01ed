// The frame and the form parts that screens away from the table share.

import { emblem } from "../art/index.js";
import { sentenceOf } from "../host.js";
import { say } from "../language.js";
import { button, fill, h, linkButton } from "./dom.js";
import { icon } from "./icons.js";
import { warn } from "./notices.js";

/** @import { Child, Props } from "./dom.js" */

export const homeLink = () => h("a", { class: "round", href: "#/", "aria-label": say("Home") }, icon("back"));

/** @param {HTMLElement} root @param {string} title @param {(Child | Child[])[]} content */
export function showPage(root, title, ...content) {
  document.title = `${title} · Rummy 500`;
  const head = h("div", { class: "page-head" }, homeLink(), h("h1", { tabindex: -1 }, title));
  fill(root, h("div", { class: "page" }, head, ...content));
}

/** @param {HTMLElement} root @param {string} title @param {string} text */
export function deadEnd(root, title, text) {
  const home = linkButton(say("Home screen"), "#/", "primary");
  const heading = h("h1", { tabindex: -1 }, title);
  fill(root, h("div", { class: "page dead-end" }, emblem(), heading, h("p", { role: "alert" }, text), home));
}

export const problemLine = () => h("p", { class: "problem", role: "alert" });

/**
 * A handler that runs one action at a time and shows a refusal on `line`, or as a notice if that has gone.
 * @param {HTMLElement} line @param {() => unknown} action
 */
export function attempt(line, action) {
  return async (/** @type {Event | undefined} */ event) => {
    if (event?.type === "submit") event.preventDefault();
    if (line.dataset.busy) return;
    line.dataset.busy = "true";
    try {
      await action();
      line.textContent = "";
    } catch (error) {
      if (line.isConnected) line.textContent = sentenceOf(error);
      else warn(sentenceOf(error));
    } finally {
      delete line.dataset.busy;
    }
  };
}

/** Makes buttons whose refusals show on `line`. @param {HTMLElement} line @returns {(title: string, action: () => unknown, kind?: string, props?: Props) => HTMLButtonElement} */
export const buttonsOver = (line) => (title, action, kind, props) =>
  button(title, attempt(line, action), kind, props);

let fields = 0;

/** A labelled control with a line that explains it. @param {string} title @param {HTMLElement} control @param {Child} [line] */
export function field(title, control, line) {
  control.id ||= `field-${++fields}`;
  const help = line && h("small", { id: `${control.id}-help` }, line);
  if (help) control.setAttribute("aria-describedby", help.id);
  return h("div", { class: "field" }, h("div", {}, h("label", { for: control.id }, title), help), control);
}

/** @param {[string | number, string][]} options @param {string | number} value @param {(value: string) => unknown} change */
export function select(options, value, change) {
  /** @type {HTMLSelectElement} */
  const control = h(
    "select",
    { onchange: () => change(control.value) },
    options.map(([option, title]) => h("option", { value: option }, title)),
  );
  control.value = String(value);
  return control;
}

/** @param {boolean} checked @param {(checked: boolean) => unknown} change */
export function toggle(checked, change) {
  /** @type {HTMLInputElement} */
  const control = h("input", { type: "checkbox", checked, onchange: () => change(control.checked) });
  return control;
}

/** A box that says beneath itself what it takes, and passes on nothing else. @param {{min: number, max: number, value: number}} range @param {(value: number) => unknown} change */
export function numberBox({ min, max, value }, change) {
  const box = h("input", { type: "number", inputmode: "numeric", min, max, value, required: true });
  const problem = problemLine();
  let told = value;
  function check() {
    const isFit = box.validity.valid;
    problem.textContent = isFit ? "" : say("Type a whole number from {min} to {max}.", { min, max });
    box.setAttribute("aria-invalid", String(!isFit));
    if (!isFit || box.valueAsNumber === told) return;
    told = box.valueAsNumber;
    change(told);
  }
  box.addEventListener("change", check);
  // Not only on leaving the box: the form would then shift under the tap that leaves it.
  box.addEventListener("input", () => (box.validity.valid || problem.textContent) && check());
  box.addEventListener("invalid", (event) => {
    event.preventDefault();
    check();
    box.closest("details")?.setAttribute("open", "");
    box.focus();
  });
  return { box, problem };
}

/** @param {Child | Child[]} title @param {Child} line */
export const caption = (title, line) =>
  h("span", { class: "caption" }, h("b", {}, title), " ", line && h("small", {}, line));

/** @param {Child} title @param {(Child | Child[])[]} content */
export const section = (title, ...content) =>
  h("section", { class: "panel stack" }, h("h2", {}, title), ...content);

/** A tile that leads on. @param {string} href @param {string} kind @param {Child[]} content */
export const tileTo = (href, kind, ...content) =>
  h("a", { class: `tile ${kind}`, href }, content, icon("next"));
