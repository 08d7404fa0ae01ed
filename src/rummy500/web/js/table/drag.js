// Dragging cards: within the hand to arrange it, or onto the table to play them.

import { h } from "../ui/dom.js";
import { SHIFT_MS } from "./plays.js";

/** @import { Flights } from "./flights.js" */
/** @import { Plays } from "./plays.js" */
/** @import { TableState } from "./state.js" */

/** A finger wobbles more than a mouse. @type {Record<string, number>} */
const SLACK_PX = { mouse: 4, touch: 10, pen: 8 };
const STRAY_CLICK_MS = 60;

/** @typedef {{table: HTMLElement, state: TableState, plays: Plays, flights: Flights}} Parts */

/** @param {HTMLElement} table @param {string} key */
const slotOf = (table, key) => /** @type {HTMLElement} */ (table.querySelector(`[data-key="${key}"]`));

/** @param {PointerEvent} event @returns {HTMLElement | null} */
function targetUnder({ clientX, clientY }) {
  return document.elementFromPoint(clientX, clientY)?.closest(".meld, .meld-area, .pile, .lower") ?? null;
}

class Drag {
  /** @type {HTMLElement | null} */
  #target = null;
  #parts;
  #keys;
  #order;
  #bundle;
  #grip;

  /** @param {Parts} parts @param {string} key @param {PointerEvent} press */
  constructor(parts, key, press) {
    const { table, state, flights, plays } = parts;
    this.#parts = parts;
    this.#order = state.hand.keys;
    this.#keys = state.selected.has(key) ? state.selection : [key];
    const cards = this.#keys.map(
      (each) => /** @type {HTMLElement} */ (slotOf(table, each).firstElementChild),
    );
    const place = this.#keys.indexOf(key);
    const [box, width] = [cards[place].getBoundingClientRect(), cards[place].offsetWidth];
    const copies = cards.map((card) => /** @type {HTMLElement} */ (card.cloneNode(true)));
    this.#bundle = h("span", { class: "bundle", "--w": `${width}px` }, copies);
    flights.layer.append(this.#bundle);
    this.#grip = { x: press.clientX - box.x + copies[place].offsetLeft, y: press.clientY - box.y };
    for (const [index, each] of this.#keys.entries()) {
      flights.lifted.set(`hand ${each}`, copies[index]);
      slotOf(table, each).classList.add("lifted");
    }
    state.hush();
    state.carried = this.#keys;
    plays.lightMelds();
  }

  /** @param {PointerEvent} event */
  move(event) {
    this.#bundle.style.translate = `${event.clientX - this.#grip.x}px ${event.clientY - this.#grip.y}px`;
    this.#aim(targetUnder(event));
    const { hand } = this.#parts.state;
    // A move from another tab, or a new deal, may have changed the hand meanwhile.
    if (`${[...hand.keys].sort()}` !== `${[...this.#order].sort()}`) return;
    const shown = `${hand.keys}`;
    if (this.#target?.matches(".lower")) hand.move(this.#keys, this.#placeUnder(event));
    else hand.keys = this.#order;
    if (`${hand.keys}` !== shown) this.#parts.state.redraw(SHIFT_MS);
  }

  /** @param {boolean} isMeant */
  async drop(isMeant) {
    const { state, plays, flights, table } = this.#parts;
    const target = isMeant ? this.#target : null;
    this.#aim(null);
    const putDown = () => {
      flights.lifted.clear();
      this.#bundle.remove();
      for (const slot of table.querySelectorAll(".lifted")) slot.classList.remove("lifted");
    };
    if (target?.matches(".meld")) await plays.dropOn(Number(target.dataset.number), this.#keys);
    else if (target?.matches(".meld-area")) await plays.meld(this.#keys);
    else if (target?.matches(".pile")) await plays.discard(this.#keys);
    else if (`${state.hand.keys}` !== `${this.#order}`) state.hand.save();
    state.carried = [];
    const stayed = this.#keys.some((key) => state.hand.keys.includes(key));
    if (stayed) flights.change(putDown, SHIFT_MS, null);
    else putDown();
    plays.lightMelds();
  }

  /** @param {HTMLElement | null} target */
  #aim(target) {
    this.#target?.classList.remove("aimed");
    this.#target = target;
    if (this.#parts.state.isPlaying) target?.classList.add("aimed");
  }

  /** The place in the hand nearest to the pointer. @param {PointerEvent} event */
  #placeUnder({ clientX, clientY }) {
    const slots = this.#parts.state.hand.keys.map((key) => slotOf(this.#parts.table, key));
    const origin = /** @type {HTMLElement} */ (slots[0].parentElement).getBoundingClientRect();
    /** @param {number} point @param {number} start @param {number} length */
    const outside = (point, start, length) => Math.max(0, start - point, point - start - length);
    const distances = slots.map((slot) =>
      Math.hypot(
        outside(clientX - origin.x, slot.offsetLeft, slot.offsetWidth),
        outside(clientY - origin.y, slot.offsetTop, slot.offsetHeight),
      ),
    );
    return distances.indexOf(Math.min(...distances));
  }
}

/** @param {Parts} parts @param {AbortSignal} signal */
export function listenForDrags(parts, signal) {
  const { table } = parts;
  /** @type {{key: string, event: PointerEvent} | null} */
  let press = null;
  /** @type {Drag | null} */
  let drag = null;
  let droppedAt = Number.NEGATIVE_INFINITY;

  table.addEventListener("pointerdown", (event) => {
    const slot = /** @type {Element} */ (event.target).closest("[data-key]");
    const isFree = !drag && !parts.flights.lifted.size && event.isPrimary && event.button === 0;
    if (slot instanceof HTMLElement && isFree) press = { key: slot.dataset.key ?? "", event };
  });

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== press?.event.pointerId) return;
    const distance = Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY);
    if (!drag && distance > (SLACK_PX[event.pointerType] ?? 4) && parts.state.hand.keys.includes(press.key)) {
      table.setPointerCapture(event.pointerId);
      drag = new Drag(parts, press.key, press.event);
    }
    drag?.move(event);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (event.pointerId !== press?.event.pointerId) return;
    if (drag) droppedAt = event.timeStamp;
    drag?.drop(event.type === "pointerup");
    press = drag = null;
  }

  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
  // A drag still ends in a click, on the table that captured it.
  addEventListener(
    "click",
    (event) =>
      event.target === table && event.timeStamp - droppedAt < STRAY_CLICK_MS && event.stopPropagation(),
    { capture: true, signal },
  );
}
