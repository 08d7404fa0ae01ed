// The order of the player's hand. A move reorders the cards that stay only to keep melds together.

import { copiesOf, faceOf } from "../../cards.js";
import { changeSettings, session } from "../../session.js";
import { byMelds, gapsIn, inOrder, isGrouped, leadsWith, sorted, withNewcomers } from "./sorting.js";

/** @import { Dealt, Settings } from "../../types.js" */

export class Arrangement {
  /** One for each card, such as "7H#3". A key lasts while its card is held, and tells twins apart. @type {string[]} */
  keys = [];
  /** As the server keeps it. It may name cards that have left, so an undo finds their places. @type {string[]} */
  #order = [];
  /** Orders sent whose echo has yet to come back. @type {string[]} */
  #sent = [];
  /** The melds that the host finds in the hand. @type {string[][]} */
  #melds = [];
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
    const hasMelds = this.#melds.length > 0;
    if (by === "melds") {
      if (!leadsWith(this.cards, this.#melds) || !isGrouped(this.#loose, "suit")) return by;
      return hasMelds ? "suit" : "rank";
    }
    if (!isGrouped(this.cards, by)) return by;
    if (by === "suit") return "rank";
    return hasMelds ? "melds" : "suit";
  }

  get gaps() {
    return session.settings.sort === "melds" ? gapsIn(this.cards, this.#melds) : [];
  }

  /** The cards in no meld. */
  get #loose() {
    return inOrder(this.cards, this.#melds.flat()).rest;
  }

  /** @param {Dealt} table @param {string[]} leaving the keys to drop first, where twins leave a choice */
  follow({ view, order, shared }, leaving) {
    const by = session.settings.sort;
    const known = this.#order;
    const [loose, wasTidy] = [this.#loose, this.keys.length > 0 && leadsWith(this.cards, this.#melds)];
    this.#melds = view.held_melds;
    if (view.hand_number !== this.#handNumber) {
      this.#handNumber = view.hand_number;
      this.#order = order.length ? order : this.#sorted(view.hand, by);
      this.#sent = [];
      this.keys = [];
    } else if (`${order}` !== this.#heard) {
      const echo = this.#sent.indexOf(`${order}`);
      if (echo >= 0) this.#sent.splice(0, echo + 1);
      else if (order.length) this.#order = order;
    }
    this.#heard = `${order}`;
    // The player may be in the middle of dragging a card along the hand.
    const isSameOrder = this.#order === known;
    if (isSameOrder && `${this.cards.sort()}` === `${[...view.hand].sort()}`) return;

    for (const key of leaving) {
      const card = faceOf(key);
      const hadTwin = view.hand.includes(card) && copiesOf(card, this.cards) > copiesOf(card, view.hand);
      if (!hadTwin) continue;
      this.keys = this.keys.filter((other) => other !== key);
      this.#order = this.cards;
    }
    const { placed, rest } = inOrder(view.hand, this.#order);
    const regroups = by === "melds" && wasTidy && isSameOrder;
    if (regroups) this.#rekey(byMelds(view.hand, this.#melds, loose));
    else
      this.#rekey(
        rest.length ? withNewcomers(placed, rest, this.cards, by === "rank" ? by : "suit") : placed,
      );
    const isNew = !order.length && !this.#sent.length;
    // At a shared screen the next person may sort another way, which must not reorder this hand.
    const isOwnOrder = shared || `${this.cards}` !== `${this.#sorted(view.hand, by)}`;
    if (`${this.cards}` !== `${placed}` || (isNew && isOwnOrder)) this.save();
  }

  sort() {
    const by = this.nextSort;
    if (by !== session.settings.sort) changeSettings({ sort: by });
    this.#rekey(this.#sorted(this.cards, by));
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

  /** @param {string[]} cards @param {Settings["sort"]} by */
  #sorted(cards, by) {
    return by === "melds" ? byMelds(cards, this.#melds) : sorted(cards, by);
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
