/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Props */

/** @param {Element} element @param {Props} props `on…` adds a listener, `--…` sets a CSS variable */
export function setProps(element, props) {
  for (const [name, value] of Object.entries(props)) {
    const absent = value === null || value === undefined || (value === false && !name.startsWith("aria-"));
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) /** @type {HTMLElement} */ (element).style.setProperty(name, `${value}`);
    else if (absent) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/** Replaces the children. Strings stay text. @param {Element} element @param {(Child | Child[])[]} children */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Props} [props] @param {(Child | Child[])[]} children
 */
export function h(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  setProps(element, props);
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Props} [props] @param {(Child | Child[])[]} children
 */
export function svg(tag, props = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setProps(element, props);
  fill(element, ...children);
  return element;
}

/** @param {(Child | Child[])[]} children */
export const stack = (...children) => h("div", { class: "stack" }, ...children);

/** @param {(Child | Child[])[]} text */
export const muted = (...text) => h("p", { class: "muted" }, ...text);

/** @param {(Child | Child[])[]} text */
export const p = (...text) => h("p", {}, ...text);

/** @param {Child | Child[]} label @param {(event: any) => unknown} onclick @param {string} kind @param {Props} [props] */
export const button = (label, onclick, kind = "", props) =>
  h("button", { class: `button ${kind}`, onclick, ...props }, label);

/** @param {Child} label @param {string} href */
export const linkButton = (label, href, kind = "") => h("a", { class: `button ${kind}`, href }, label);

/** @param {string} label @param {Child} picture @param {(event: any) => unknown} onclick */
export const iconButton = (label, picture, onclick) =>
  h("button", { type: "button", class: "round", "aria-label": label, onclick }, picture);

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/** Fills the element again only if `facts` changed. @param {Element} element @param {unknown} facts @param {() => Child | Child[]} draw */
export function refill(element, facts, draw) {
  const signature = JSON.stringify(facts);
  if (drawnFrom.get(element) === signature) return;
  drawnFrom.set(element, signature);
  const focusId = element.contains(document.activeElement) && document.activeElement?.id;
  fill(element, draw());
  if (focusId) document.getElementById(focusId)?.focus();
}

/**
 * Keeps one lasting child for each key, in order, so that focus and animations survive an update.
 * @template {HTMLElement} Item
 * @param {Element} parent @param {(key: string) => Item} create
 * @returns {(keys: string[]) => Item[]}
 */
export function keyedChildren(parent, create) {
  /** @type {Map<string, Item>} */
  let items = new Map();
  return (keys) => {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    for (const [key, item] of items) if (!keys.includes(key)) item.remove();
    items = new Map(keys.map((key) => [key, items.get(key) ?? create(key)]));
    const ordered = [...items.values()];
    ordered.forEach((item, index) => {
      if (parent.children[index] !== item) parent.insertBefore(item, parent.children[index] ?? null);
    });
    if (parent.contains(focused)) focused?.focus({ preventScroll: true });
    return ordered;
  };
}

/** @param {Element} element @param {Record<string, unknown>} classes */
export function setClasses(element, classes) {
  for (const [name, on] of Object.entries(classes)) element.classList.toggle(name, Boolean(on));
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
