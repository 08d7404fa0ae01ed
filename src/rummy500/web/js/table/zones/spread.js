// Laying cards out in overlapping rows.

import { cardFace } from "../../art/index.js";
import { session } from "../../session.js";
import { h, refill, setProps } from "../../ui/dom.js";

/** @import { Props } from "../../ui/dom.js" */

/** The least of a card that shows, so that a finger can press it. */
const PRESSABLE_PX = 24;
/** Narrower cards get the simpler face. The hand keeps its pictures longer, as it is the nearest. */
const SMALLEST_FULL_FACE_PX = { hand: 56, table: 66 };
export const CARD_SHAPE = 1.4;

/** @typedef {keyof typeof SMALLEST_FULL_FACE_PX} Where */

/** @param {number} cardWidth @param {Where} where */
const isCompact = (cardWidth, where) =>
  session.settings.large_cards || cardWidth < SMALLEST_FULL_FACE_PX[where];

/** The width of a card's corner index, and its height. @param {number} cardWidth @param {Where} [where] */
export const indexSize = (cardWidth, where = "table") =>
  isCompact(cardWidth, where) ? [cardWidth * 0.45, cardWidth * 0.88] : [cardWidth * 0.36, cardWidth * 0.7];

/**
 * The fewest rows that show every index.
 * @param {number} count @param {number} room @param {number[]} widths the card's width in one row, two, and so on
 * @param {Where} [where] @param {boolean} [isPressed] or only looked at
 */
export function spread(count, room, widths, where = "table", isPressed = true) {
  for (let rows = 1; ; rows++) {
    const width = Math.round(widths[Math.min(rows, widths.length) - 1]);
    const tightest = Math.max(isPressed ? PRESSABLE_PX : 0, indexSize(width, where)[0]);
    const most = Math.max(1, Math.floor((room - width) / tightest) + 1);
    if (most * rows < count) continue;
    const needed = Math.max(1, Math.ceil(count / most));
    /** @param {number} perRow */
    const stepFor = (perRow) =>
      Math.max(tightest, Math.min(width * 0.64, (room - width) / (perRow - 1 || 1)));
    return { width, rows: needed, most, tightest, stepFor };
  }
}

/**
 * Holds one card, which may reach past it under its neighbours.
 * @template {"button" | "span"} Tag
 * @param {Tag} tag @param {string} spot @param {string} label @param {Props} [props]
 */
export const slot = (tag, spot, label, props = {}) =>
  h(tag, { class: "slot", "data-spot": spot, "data-label": label, ...props }, h("span", { class: "card" }));

/** @param {HTMLElement} element a slot @param {number} cardWidth @param {Where} [where] */
export function drawFace(element, cardWidth, where = "table") {
  const compact = isCompact(cardWidth, where);
  const card = /** @type {Element} */ (element.firstElementChild);
  refill(card, compact, () => cardFace(element.dataset.label ?? "", compact));
}

/** @param {HTMLElement} element @param {Record<string, number>} lengths each becomes a CSS variable */
export function setLengths(element, lengths) {
  const entries = Object.entries(lengths).map(([name, length]) => [`--${name}`, `${length.toFixed(2)}px`]);
  setProps(element, Object.fromEntries(entries));
}
