// Calling "Rummy!". The host keeps the pause; this tells it when the player has seen the discard.

import { Refusal, sentenceOf } from "../../../host.js";
import { say } from "../../../language.js";
import { session } from "../../../session.js";
import { announce, warn } from "../../../ui/notices.js";
import { playSound } from "../../../ui/sound.js";
import { spendTap } from "../../../ui/taps.js";
import { choosePlay } from "../../sheets/chooser.js";
import { prompt, tooLate } from "../../words.js";
import { whoCalls } from "../one-screen/cover.js";

/** @import { Connection } from "../../../host.js" */
/** @import { TableState } from "../../state.js" */

export class Calls {
  /** The last `wait` sent, so that it goes once. */
  #asked = "";
  #passedAt = 0;
  #pickingAt = 0;
  #state;
  #connection;

  /** @param {TableState} state @param {Connection} connection */
  constructor(state, connection) {
    this.#state = state;
    this.#connection = connection;
  }

  /** Whether a tap would end the pause. */
  get canPass() {
    const { table, picking } = this.#state;
    return Boolean(table.call?.awaited && table.call.alone && !table.options && !picking);
  }

  /** Call it whenever the table shown, or a setting, has changed. */
  follow() {
    const state = this.#state;
    if (state.picking && !(state.table.call?.offered && state.table.number === this.#pickingAt)) {
      state.picking = false;
      if (state.table.event?.seat === state.table.seat) state.redraw();
      else this.#tooLate();
    }
    if (state.busy || state.picking || this.#passedAt === state.table.number) return;
    if (state.table.call?.offered) this.#wait(session.settings.call_pause);
  }

  /** Rummy! is pressed, and the meld is yet to be picked. */
  async begin() {
    const state = this.#state;
    if (!state.table.rules.rummy_call || state.picking) return;
    if (!state.table.call?.offered) return this.#tooLate();
    if (!state.table.view.melds.length)
      return this.#refused(say("There is no meld on the table to add to yet."));
    spendTap();
    state.picking = true;
    state.caller = null;
    this.#pickingAt = state.table.number;
    this.#wait("picking");
    state.hush();
    if (state.table.cover) {
      state.caller = await whoCalls(state.table, state.table.cover.callers);
      if (state.caller === null || !state.picking) return this.cancel();
    }
    state.redraw();
    announce(prompt(state));
    /** @type {HTMLElement | null} */ (document.querySelector(".melds button"))?.focus();
  }

  cancel() {
    if (!this.#state.picking) return;
    spendTap();
    this.#state.picking = false;
    this.follow();
    this.#state.redraw();
  }

  pass() {
    if (!this.canPass) return;
    spendTap();
    this.#passedAt = this.#state.table.number;
    this.#wait("pass");
  }

  /** @param {number} number the meld, from 1 */
  async pick(number) {
    const state = this.#state;
    if (state.table.cover && !state.picking) {
      await this.begin();
      if (!state.picking) return;
    }
    const { number: after, view } = state.table;
    const seat = state.table.cover ? state.caller : null;
    spendTap();
    state.picking = false;
    state.redraw();
    try {
      const { plays } = await this.#connection.ask("move", { move: `rummy ${number}`, after, seat });
      const move = plays && (await choosePlay(plays, view.pile.slice(-1)));
      if (move) await this.#connection.ask("move", { move, after, seat });
    } catch (error) {
      if (error instanceof Refusal && error.code === "stale") warn(error.message);
      else this.#refused(sentenceOf(error));
    }
    this.follow();
  }

  /** @param {string} wait */
  #wait(wait) {
    const { call, number } = this.#state.table;
    if (!call?.awaited || this.#asked === `${number} ${wait}`) return;
    this.#asked = `${number} ${wait}`;
    this.#connection.ask("wait", { wait, after: number }).then(
      ({ seconds }) => {
        this.#state.pause = seconds ? { number, seconds } : null;
        this.#state.redraw();
      },
      () => {
        this.#asked = "";
        this.#passedAt = 0;
      },
    );
  }

  /** As a notice, since the next move would wipe the table's own remark away. */
  #tooLate() {
    playSound("refused");
    warn(tooLate(this.#state.table));
    this.#state.redraw();
  }

  /** @param {string} text */
  #refused(text) {
    playSound("refused");
    this.#state.tell({ tone: "refusal", text });
  }
}
