// What one player has before them: the table as shown, and what they are in the middle of.

import { faceOf, nameOf } from "../cards.js";
import { sentenceOf } from "../host.js";
import { announce } from "../ui/notices.js";
import { waitingNote } from "./features/pace/waiting.js";
import { Arrangement } from "./input/arrangement.js";
import { practiceNote, timelyNote } from "./words.js";

/** @import { Dealt, Hint, Preview } from "../types.js" */
/** @import { Connection } from "../host.js" */

/** @typedef {{tone: "refusal" | "advice" | "note", text: string, cards?: string[], title?: string, more?: boolean, shows?: boolean, closes?: boolean}} Remark */

const REFUSAL_MS = 6000;

export class TableState {
  /** Keys of cards in the hand. @type {Set<string>} */
  selected = new Set();
  /** Keys of the cards that came this turn. @type {Set<string>} */
  fresh = new Set();
  /** Keys of the cards being dragged, or on their way to the server. @type {string[]} */
  carried = [];
  /** How many pile cards a second tap would take. */
  armed = 0;
  /** @type {Hint | null} */
  hint = null;
  /** What the selected or carried cards could do. @type {Preview | null} */
  preview = null;
  /** Others' moves are still being shown. */
  busy = false;
  online = true;
  /** Rummy! was pressed, and the next tap on a meld is the call. */
  picking = false;
  /** The seat that calls from under the cover. @type {number | null} */
  caller = null;
  /** Set by whoever draws the table. With a time, cards travel to their new places. @type {(flightMs?: number) => void} */
  redraw = () => {};
  /** Set by whoever draws the table: covers the hand at once, around one screen. */
  cover = () => {};
  /** How long the pause for a call lasts from when this page asked for it. @type {{number: number, seconds: number} | null} */
  pause = null;
  /** @type {Remark | null} */
  #said = null;
  #saidTimer = 0;
  #newHand;
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {Dealt} table @param {Connection} connection */
  constructor(table, connection) {
    this.table = table;
    this.#newHand = () =>
      new Arrangement((handNumber, cards) =>
        connection.ask("arrange", { hand_number: handNumber, cards }).catch(() => {}),
      );
    this.hand = this.#newHand();
    this.hand.follow(table, []);
  }

  get canAct() {
    return Boolean(this.table.options) && !this.busy && !this.table.call?.holds;
  }

  get isDrawing() {
    return this.canAct && this.table.view.phase === "draw";
  }

  get isPlaying() {
    return this.canAct && this.table.view.phase === "play";
  }

  /** Whether a tap on a meld is a call of "Rummy!". */
  get mayCall() {
    return this.picking || Boolean(this.table.call?.offered);
  }

  /** The selected keys, in the hand's order. */
  get selection() {
    return this.hand.keys.filter((key) => this.selected.has(key));
  }

  /** The move to mark on the table. */
  get advice() {
    return this.canAct ? (this.hint ?? this.table.lesson) : null;
  }

  /** @returns {Remark | null} */
  get remark() {
    const delay = !this.#said && !this.hint && !this.busy && waitingNote(this.table);
    if (delay) return { tone: "note", text: delay };
    if (this.#said || !this.canAct) return this.#said;
    if (this.hint) {
      const { words, reason: text, options, can_show: shows } = this.hint;
      return { tone: "advice", title: `${words}.`, text, more: options.length > 1, shows, closes: true };
    }
    if (this.table.lesson) return { tone: "advice", text: this.table.lesson.text };
    const text = timelyNote(this.table) || practiceNote(this.table);
    return text ? { tone: "note", text } : null;
  }

  /** @param {Remark | null} remark */
  tell(remark) {
    clearTimeout(this.#saidTimer);
    this.#said = remark;
    if (remark) announce([remark.text, ...(remark.cards ?? []).map(nameOf)].join(" "));
    if (remark?.tone === "refusal") this.#saidTimer = setTimeout(() => this.tell(null), REFUSAL_MS);
    this.redraw();
  }

  /** @param {unknown} error */
  refuse = (error) => this.tell({ tone: "refusal", text: sentenceOf(error) });

  /** Drops what was said, and a take that waits for its second tap. */
  hush() {
    clearTimeout(this.#saidTimer);
    this.#said = null;
    this.armed = 0;
  }

  /** As the cover comes or goes, nothing of one person's cards stays for the next. */
  forgetHand() {
    this.hand = this.#newHand();
    this.hint = this.preview = null;
    this.selected.clear();
    this.fresh.clear();
    this.carried = [];
    this.picking = false;
    this.hush();
  }

  /** @returns {Promise<void>} */
  nextEvent() {
    return new Promise((resolve) => this.#listeners.push(resolve));
  }

  /** Resolves once the table shown has reached that event. @param {number} number */
  async shown(number) {
    while (this.table.number < number) await this.nextEvent();
  }

  /** @param {Dealt} table */
  follow(table) {
    const held = this.hand.keys;
    const { event, seat } = table;
    const moved = table.number !== this.table.number;
    if (this.table.call?.holds && !table.call?.holds && table.options) this.hush();
    this.table = table;
    this.hand.follow(table, moved ? this.carried : []);
    if (!moved) return;
    for (const tell of this.#listeners.splice(0)) tell();
    this.hush();
    this.hint = this.preview = null;
    const isOwn = event?.seat === seat;
    if (isOwn || !event || event.kind === "deal") {
      this.selected.clear();
      this.carried = [];
    }
    if (table.view.turn !== seat || table.view.phase !== "play") this.fresh.clear();
    else if (isOwn && ["draw", "take", "swap"].includes(event.kind)) {
      this.fresh = new Set(this.hand.keys.filter((key) => !held.includes(key)));
    }
  }

  /** The keys that stand for these cards, fresh ones first among twins. @param {string[]} cards */
  keysFor(cards) {
    const free = [...this.hand.keys].sort((a, b) => Number(this.fresh.has(b)) - Number(this.fresh.has(a)));
    return cards.flatMap((card) => {
      const index = free.findIndex((key) => faceOf(key) === faceOf(card));
      return index < 0 ? [] : free.splice(index, 1);
    });
  }
}
