// The order of the player's hand. A move never reorders the cards that stay.

import { copiesOf, faceOf } from "../cards.js";
import { changeSettings, session } from "../session.js";
import { inOrder, isGrouped, sorted, withNewcomers } from "./sorting.js";

/** @import { Dealt } from "../types.js" */

export class Arrangement {
  /** One for each card, such as "7H#3". A key lasts while its card is held, and tells twins apart. @type {string[]} */
  keys = [];
  /** As the server keeps it. It may name cards that have left, so an undo finds their places. @type {string[]} */
  #order = [];
  /** Orders sent whose echo has yet to come back. @type {string[]} */
  #sent = [];
  #heard = "";
  #handNumber = 0;
  #made = 0;
  #send;

  /** @param {(handNumber: number, cards: string[]) => void} send */
  constructor(send) {
    this.#send = send;
  }

  get cards() {
    return this.keys.map(faceOf);
  }

  /** What the next press of Sort does. */
  get nextSort() {
    const by = session.settings.sort;
    if (!isGrouped(this.cards, by)) return by;
    return by === "suit" ? "rank" : "suit";
  }

  /** @param {Dealt} table @param {string[]} leaving the keys to drop first, where twins leave a choice */
  follow({ view, order }, leaving) {
    const by = session.settings.sort;
    const known = this.#order;
    if (view.hand_number !== this.#handNumber) {
      this.#handNumber = view.hand_number;
      this.#order = order.length ? order : sorted(view.hand, by);
      this.#sent = [];
      this.keys = [];
    } else if (`${order}` !== this.#heard) {
      const echo = this.#sent.indexOf(`${order}`);
      if (echo >= 0) this.#sent.splice(0, echo + 1);
      else if (order.length) this.#order = order;
    }
    this.#heard = `${order}`;
    // The player may be in the middle of dragging a card along the hand.
    if (this.#order === known && `${this.cards.sort()}` === `${[...view.hand].sort()}`) return;

    for (const key of leaving) {
      const card = faceOf(key);
      const hadTwin = view.hand.includes(card) && copiesOf(card, this.cards) > copiesOf(card, view.hand);
      if (!hadTwin) continue;
      this.keys = this.keys.filter((other) => other !== key);
      this.#order = this.cards;
    }
    const { placed, rest } = inOrder(view.hand, this.#order);
    this.#rekey(rest.length ? withNewcomers(placed, rest, this.cards, by) : placed);
    const isNew = !order.length && !this.#sent.length;
    if (rest.length || (isNew && `${this.cards}` !== `${sorted(view.hand, by)}`)) this.save();
  }

  sort() {
    const by = this.nextSort;
    if (by !== session.settings.sort) changeSettings({ sort: by });
    this.#rekey(sorted(this.cards, by));
    this.save();
  }

  /** @param {string[]} keys @param {number} index among the other cards */
  move(keys, index) {
    this.keys = this.keys.filter((key) => !keys.includes(key));
    this.keys.splice(index, 0, ...keys);
  }

  save() {
    this.#order = this.cards;
    if (`${this.#order}` === (this.#sent.at(-1) ?? this.#heard)) return;
    this.#sent.push(`${this.#order}`);
    this.#send(this.#handNumber, this.#order);
  }

  /** @param {string[]} cards */
  #rekey(cards) {
    const unused = [...this.keys];
    this.keys = cards.map((card) => {
      const index = unused.findIndex((key) => faceOf(key) === card);
      return index < 0 ? `${card}#${this.#made++}` : unused.splice(index, 1)[0];
    });
  }
}
