// A played card sets off at once, and does not wait for the host. If the move is refused, it comes back.

import { h, prefersStillness } from "../../ui/dom.js";
import { EASING, placeOf, transformTo } from "./flights.js";

/** @import { Flights } from "./flights.js" */

/** Selectors for the cards that go and for where they head. @typedef {{cards: string, to: string}} Journey */

const JOURNEY_MS = 320;
const RETURN_MS = 200;
/** Only the host knows just where they will lie, so they stop short. */
const SHARE_OF_THE_WAY = 0.85;

/** @param {string[]} keys @param {string} to @returns {Journey | null} */
export const fromHand = (keys, to) =>
  keys.length ? { cards: keys.map((key) => `[data-key="${key}"]`).join(), to } : null;

/** @param {number} count @returns {Journey} */
export const fromPile = (count) => ({ cards: `.pile .slot:nth-last-of-type(-n + ${count})`, to: ".lower" });

/** @type {Journey} */
export const FROM_STOCK = { cards: '[data-anchor="stock"]', to: ".lower" };

/**
 * @param {Flights} flights @param {Journey} journey
 * @returns {(isPlayed: boolean) => void} to call once the move is shown, or is not to be
 */
export function sendAhead(flights, { cards, to }) {
  // Cards that were dragged are there already.
  const slots = /** @type {HTMLElement[]} */ (
    flights.lifted.size ? [] : [...flights.root.querySelectorAll(cards)]
  );
  const [goal, first] = [placeOf(flights.root.querySelector(to)), placeOf(slots[0])];
  const ghosts = slots.map((slot) => {
    if (slot.dataset.spot) slot.classList.add("lifted");
    const card = slot.querySelector(".card");
    if (!card || prefersStillness()) return null;
    const from = placeOf(card);
    const x = from.x + (goal.x - first.x) * SHARE_OF_THE_WAY;
    const y = from.y + (goal.y - first.y) * SHARE_OF_THE_WAY;
    const ghost = h("span", { class: "ghost", "--w": `${from.width}px` }, card.cloneNode(true));
    flights.layer.append(ghost);
    flights.lifted.set(slot.dataset.spot ?? "stock", ghost);
    const transform = [from, { ...from, x, y }].map((place) => transformTo(place, from.width));
    ghost.animate({ transform, opacity: [1, 1] }, { duration: JOURNEY_MS, easing: EASING, fill: "both" });
    return ghost;
  });

  function putDown() {
    flights.lifted.clear();
    for (const ghost of ghosts) ghost?.remove();
    for (const slot of slots) slot.classList.remove("lifted");
  }
  return (isPlayed) => {
    if (slots.length && isPlayed) putDown();
    else if (slots.length) flights.change(putDown, RETURN_MS, null);
  };
}
