// Dragging cards: within the hand to arrange it, onto the table to play them, or into the hand to draw.

import { h } from "../../ui/dom.js";
import { SHIFT_MS } from "./plays.js";

/** @import { Flights } from "../motion/flights.js" */
/** @import { Plays } from "./plays.js" */
/** @import { TableState } from "../state.js" */

/** A finger wobbles more than a mouse. @type {Record<string, number>} */
const SLACK_PX = { mouse: 4, touch: 10, pen: 8 };
/** A hasty click on the stock or the pile must stay a click. */
const DRAWING_SLACK_PX = 14;
const STRAY_CLICK_MS = 60;

/** @typedef {{table: HTMLElement, state: TableState, plays: Plays, flights: Flights}} Parts */

/** @param {HTMLElement} table @param {string} key */
const slotOf = (table, key) => /** @type {HTMLElement} */ (table.querySelector(`[data-key="${key}"]`));

/** @param {PointerEvent} event @returns {HTMLElement | null} */
function targetUnder({ clientX, clientY }) {
  return document.elementFromPoint(clientX, clientY)?.closest(".meld, .meld-area, .pile, .lower") ?? null;
}

/** Copies of some cards, under the pointer. They stand in for their spots until they are put down. */
class Bundle {
  #flights;
  #slots;
  #element;
  #grip;

  /** @param {Flights} flights @param {HTMLElement[]} slots @param {number} place of the pressed one @param {PointerEvent} press */
  constructor(flights, slots, place, press) {
    const cards = slots.map((slot) => /** @type {HTMLElement} */ (slot.firstElementChild));
    const [box, width] = [cards[place].getBoundingClientRect(), cards[place].offsetWidth];
    const copies = cards.map((card) => /** @type {HTMLElement} */ (card.cloneNode(true)));
    this.#flights = flights;
    this.#slots = slots;
    this.#element = h("span", { class: "bundle", "--w": `${width}px` }, copies);
    flights.layer.append(this.#element);
    this.#grip = { x: press.clientX - box.x + copies[place].offsetLeft, y: press.clientY - box.y };
    for (const [index, slot] of slots.entries()) {
      flights.lifted.set(slot.dataset.spot ?? "stock", copies[index]);
      if (slot.dataset.spot) slot.classList.add("lifted");
    }
  }

  /** @param {PointerEvent} event */
  follow({ clientX, clientY }) {
    this.#element.style.translate = `${clientX - this.#grip.x}px ${clientY - this.#grip.y}px`;
  }

  /** @param {boolean} goesBack */
  putDown(goesBack) {
    const clear = () => {
      this.#flights.lifted.clear();
      this.#element.remove();
      for (const slot of this.#slots) slot.classList.remove("lifted");
    };
    if (goesBack) this.#flights.change(clear, SHIFT_MS, null);
    else clear();
  }
}

/** From the stock, or from the pile with every card above the pressed one. */
class DrawingDrag {
  #parts;
  #count;
  #number;
  #bundle;
  #hand;

  /** @param {Parts} parts @param {HTMLElement} source @param {PointerEvent} press */
  constructor(parts, source, press) {
    const pile = /** @type {HTMLElement[]} */ ([...parts.table.querySelectorAll(".pile .slot")]);
    const taken = pile.includes(source) ? pile.slice(pile.indexOf(source)) : [];
    this.#parts = parts;
    this.#count = taken.length;
    this.#number = parts.state.table.number;
    this.#bundle = new Bundle(parts.flights, taken.length ? taken : [source], 0, press);
    this.#hand = /** @type {Element} */ (parts.table.querySelector(".hand"));
    parts.state.hush();
    parts.state.redraw();
  }

  /** @param {PointerEvent} event */
  move(event) {
    this.#bundle.follow(event);
    this.#hand.classList.toggle("aimed", event.clientY >= this.#hand.getBoundingClientRect().top);
  }

  /** @param {boolean} isMeant */
  async drop(isMeant) {
    const { state, plays } = this.#parts;
    const isUnmoved = () => state.table.number === this.#number;
    const isDrawn = isMeant && this.#hand.matches(".aimed") && isUnmoved();
    this.#hand.classList.remove("aimed");
    // The drag has shown what comes along, as a first tap would.
    if (isDrawn) state.armed = this.#count;
    if (isDrawn) await (this.#count ? plays.pressPile(this.#count) : plays.draw());
    this.#bundle.putDown(isUnmoved());
  }
}

class HandDrag {
  /** @type {HTMLElement | null} */
  #target = null;
  #parts;
  #keys;
  #order;
  #bundle;

  /** @param {Parts} parts @param {string} key @param {PointerEvent} press */
  constructor(parts, key, press) {
    const { table, state, flights, plays } = parts;
    this.#parts = parts;
    this.#order = state.hand.keys;
    this.#keys = state.selected.has(key) ? state.selection : [key];
    const slots = this.#keys.map((each) => slotOf(table, each));
    this.#bundle = new Bundle(flights, slots, this.#keys.indexOf(key), press);
    state.hush();
    state.carried = this.#keys;
    plays.lightMelds();
  }

  /** @param {PointerEvent} event */
  move(event) {
    this.#bundle.follow(event);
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
    const { state, plays } = this.#parts;
    const target = isMeant ? this.#target : null;
    this.#aim(null);
    if (target?.matches(".meld")) await plays.dropOn(Number(target.dataset.number), this.#keys);
    else if (target?.matches(".meld-area")) await plays.meld(this.#keys);
    else if (target?.matches(".pile")) await plays.discard(this.#keys);
    else if (`${state.hand.keys}` !== `${this.#order}`) state.hand.save();
    state.carried = [];
    this.#bundle.putDown(this.#keys.some((key) => state.hand.keys.includes(key)));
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
  /** @type {{source: HTMLElement, event: PointerEvent} | null} */
  let press = null;
  /** @type {HandDrag | DrawingDrag | null} */
  let drag = null;
  let droppedAt = Number.NEGATIVE_INFINITY;

  table.addEventListener("pointerdown", (event) => {
    const source = /** @type {Element} */ (event.target).closest(
      "[data-key], .stock:not(.empty), .pile .slot",
    );
    const isFree = !drag && !parts.flights.lifted.size && event.isPrimary && event.button === 0;
    if (source instanceof HTMLElement && isFree) press = { source, event };
  });

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== press?.event.pointerId) return;
    const distance = Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY);
    const { source } = press;
    const { key } = source.dataset;
    const slack = key ? (SLACK_PX[event.pointerType] ?? 4) : DRAWING_SLACK_PX;
    if (!drag && distance > slack && source.isConnected && (key || parts.state.isDrawing)) {
      table.setPointerCapture(event.pointerId);
      drag = key ? new HandDrag(parts, key, press.event) : new DrawingDrag(parts, source, press.event);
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
