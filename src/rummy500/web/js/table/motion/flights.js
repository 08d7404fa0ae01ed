// Cards travel. Every card on the table has a `data-spot`; comparing the spots before and after a
// change says which cards slid, which came and which left.

import { cardBack, cardFace } from "../../art/index.js";
import { faceOf } from "../../cards.js";
import { h, prefersStillness } from "../../ui/dom.js";

/** @import { Dealt } from "../../types.js" */

/** @typedef {{x: number, y: number, width: number}} Place A card's centre and width. */
/** @typedef {Place & {label: string, element: HTMLElement}} Spot */

export const EASING = "cubic-bezier(0.3, 0.1, 0.2, 1)";
const BACKS_DEALT = 4;

/** @param {Element | null | undefined} element @returns {Place} */
export function placeOf(element) {
  const box = element?.getBoundingClientRect() ?? new DOMRect();
  const width = element instanceof HTMLElement ? element.offsetWidth : box.width;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, width };
}

/** @param {Place} place @param {number} width */
export const transformTo = (place, width) =>
  `translate(${place.x - width / 2}px, ${place.y - width * 0.7}px) scale(${place.width / width})`;

export class Flights {
  layer = h("div", { class: "flights", "aria-hidden": true });
  /** Cards under the player's finger or sent ahead, which stand in for their spots. @type {Map<string, HTMLElement>} */
  lifted = new Map();
  /** @type {Set<Animation>} */
  #slides = new Set();
  /** @type {Set<Animation>} */
  #flights = new Set();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  /** @param {() => void} draw @param {number} ms @param {Dealt | null} table if its event is news */
  change(draw, ms, table) {
    const before = this.#spots();
    for (const slide of this.#slides) slide.cancel();
    if (table?.event || !ms) this.finish();
    draw();
    if (!ms || prefersStillness()) return;
    const after = this.#spots();
    if (table?.event?.kind === "deal") return this.#deal(after, table, ms);
    for (const [id, spot] of after) {
      const old = before.get(id);
      if (old) this.#slide(spot, old, Math.min(ms, 300));
    }
    if (table?.event) this.#carry(before, after, table, ms);
  }

  finish() {
    for (const animation of [...this.#flights, ...this.#slides]) animation.finish();
  }

  /** @param {Map<string, Spot>} before @param {Map<string, Spot>} after @param {Dealt} table @param {number} ms */
  #carry(before, after, { event, seat }, ms) {
    if (!event) return;
    const gone = [...before].filter(([id]) => !after.has(id)).map(([, spot]) => spot);
    const come = [...after].filter(([id]) => !before.has(id)).map(([, spot]) => spot);
    const mover = event.seat === seat ? null : this.#anchor(`seat-${event.seat}`);
    const drew = event.kind === "draw" && !this.root.querySelector(".table.ended");
    const gap = (ms * 0.3) / Math.max(gone.length, come.length, 3);
    come.forEach((spot, index) => {
      const match = gone.findIndex((old) => faceOf(old.label) === faceOf(spot.label));
      const from = match >= 0 ? gone.splice(match, 1)[0] : drew ? this.#anchor("stock") : mover;
      if (from) this.#fly(spot.label, from, spot, ms * 0.8, index * gap, drew);
    });
    if (!mover) return;
    for (const [index, spot] of gone.entries()) this.#fly(spot.label, spot, mover, ms * 0.8, index * gap);
    if (drew) this.#fly(null, this.#anchor("stock"), mover, ms);
  }

  /** @param {Map<string, Spot>} spots @param {Dealt} table @param {number} ms */
  #deal(spots, table, ms) {
    const stock = this.#anchor("stock");
    const cards = [...spots.values()].sort((a, b) => b.width - a.width);
    for (const [index, spot] of cards.entries()) {
      this.#fly(spot.label, stock, spot, ms * 0.45, (ms * 0.55 * index) / cards.length, true);
    }
    for (const seat of table.seats.keys()) {
      for (let round = 0; round < BACKS_DEALT && seat !== table.seat; round++) {
        const delay = (ms * 0.55 * (round + seat / table.seats.length)) / BACKS_DEALT;
        this.#fly(null, stock, this.#anchor(`seat-${seat}`), ms * 0.45, delay);
      }
    }
  }

  /**
   * @param {string | null} label null flies face down
   * @param {Place} from @param {Place | Spot} to @param {number} duration
   */
  #fly(label, from, to, duration, delay = 0, turnsOver = false) {
    const width = Math.max(from.width, to.width);
    const landing = "element" in to ? to.element.firstElementChild : null;
    const face =
      landing?.firstElementChild?.cloneNode(true) ?? (label ? cardFace(label, width < 60) : cardBack());
    const card = h("span", { class: "card" }, face, turnsOver && cardBack());
    const ghost = h("span", { class: "ghost", "--w": `${width}px` }, card);
    this.layer.append(ghost);
    const timing = { duration, delay, fill: /** @type {const} */ ("backwards") };
    const path = { transform: [transformTo(from, width), transformTo(to, width)], opacity: [1, 1] };
    this.#track(this.#flights, ghost.animate(path, { ...timing, easing: EASING }), () => ghost.remove());
    if (landing) this.#track(this.#flights, landing.animate({ opacity: [0, 0] }, timing));
    if (turnsOver) {
      card.animate({ scale: ["1 1", "0 1", "1 1", "1 1"] }, timing);
      card.lastElementChild?.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.33, 0.33, 1] }, timing);
    }
  }

  /** @param {Spot} spot @param {Place} old @param {number} duration */
  #slide({ element, x, y }, old, duration) {
    if (Math.hypot(old.x - x, old.y - y) < 1) return;
    const path = { transform: [`translate(${old.x - x}px, ${old.y - y}px)`, "none"] };
    this.#track(this.#slides, element.animate(path, { duration, easing: EASING }));
  }

  /** @param {Set<Animation>} running @param {Animation} animation @param {() => void} [done] */
  #track(running, animation, done) {
    running.add(animation);
    animation.onfinish = animation.oncancel = () => {
      running.delete(animation);
      done?.();
    };
  }

  /** @param {string} name */
  #anchor(name) {
    return placeOf(this.lifted.get(name) ?? this.root.querySelector(`[data-anchor="${name}"] .card`));
  }

  #spots() {
    /** @type {NodeListOf<HTMLElement>} */
    const elements = this.root.querySelectorAll("[data-spot]");
    return new Map(
      Array.from(elements, (element) => {
        const { spot = "", label = "" } = element.dataset;
        return [spot, { ...placeOf(this.lifted.get(spot) ?? element.firstElementChild), label, element }];
      }),
    );
  }
}
