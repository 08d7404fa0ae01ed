// The end of a hand or a game: showing the scores, and going on from them.

import { say } from "../language.js";
import { goToTable, modeOf, startGame } from "../modes.js";
import { button } from "../ui/dom.js";
import { playSound } from "../ui/sound.js";
import { spendTap } from "../ui/taps.js";
import { ClosingSheet } from "./closing-sheet.js";
import { playAgain, rematchNote } from "./features/rematches/rematch.js";
import { openResult } from "./sheets/result.js";
import { isWonHere } from "./words.js";

/** @import { Connection } from "../host.js" */
/** @import { TableState } from "./state.js" */

/** @typedef {Pick<Endings, "isDue" | "buttons"> & {offer: string | null}} Ending all that the board needs, and a practice table has too */

export class Endings {
  #state;
  #connection;
  #rematch;
  #sheet;

  /** @param {TableState} state @param {Connection} connection @param {AbortSignal} signal */
  constructor(state, connection, signal) {
    this.#state = state;
    this.#connection = connection;
    this.#rematch = rematchNote(state, connection, () => this.#showRematch(), signal);
    this.#sheet = new ClosingSheet(
      () => this.#openSheet(),
      () => state.redraw(),
      signal,
    );
  }

  get isDue() {
    const { table } = this.#state;
    return Boolean(table.result) || table.status === "over";
  }

  /** What the way on is called, or null while the sheet has that button or is about to. */
  get offer() {
    const { table } = this.#state;
    return this.isDue && this.#sheet.isPutAway ? this.#wayOn(table.seats[table.seat].ready) : null;
  }

  /** For under the hand, once the sheet is closed. */
  buttons() {
    if (!this.offer) return null;
    const scores = button(say("Scores"), () => this.#sheet.open(), "", { id: "scores" });
    return [scores, this.#goOnButton(this.offer)];
  }

  /** @param {boolean} isNews */
  follow(isNews) {
    const { table } = this.#state;
    const ending = this.isDue ? `${table.view.hand_number} ${table.status}` : "";
    if (table.rematch) this.#showRematch();
    if (!this.#sheet.moveOn(ending)) return;
    if (!ending || (table.status !== "over" && table.seats[table.seat].ready)) return;
    this.#sheet.openSoon(isNews && Boolean(table.result), () => {
      if (isNews && table.status === "over") playSound(isWonHere(table) ? "won" : "lost");
    });
  }

  #showRematch() {
    this.#rematch.draw(this.#state.table);
    this.#sheet.dialog?.querySelector("[autofocus]")?.replaceChildren(this.#wayOn(false));
    this.#state.redraw();
  }

  /** @param {boolean} isReady */
  #wayOn(isReady) {
    const { status } = this.#state.table;
    const { friends, guided } = modeOf(this.#state.table);
    if (status !== "over") return isReady ? say("Waiting for the others") : say("Next hand");
    if (friends) return this.#rematch.offer();
    return guided ? say("Play a real game") : say("Play again");
  }

  /** @param {string} title */
  #goOnButton(title) {
    const { status, seats, seat } = this.#state.table;
    const disabled = status !== "over" && seats[seat].ready;
    return button(title, () => this.#goOn(), "primary", { autofocus: true, disabled });
  }

  async #goOn() {
    const { table } = this.#state;
    spendTap();
    try {
      const { guided, again } = modeOf(table);
      if (guided && again) await startGame(again, {}, true);
      else if (this.#rematch.isFull()) location.hash = "#/";
      else if (table.status === "over") {
        const next = await playAgain(this.#connection);
        if (!next) return;
        goToTable(next, true);
      } else await this.#connection.ask("next", { hand_number: table.view.hand_number });
    } catch (error) {
      this.#state.refuse(error);
    }
    this.#sheet.dialog?.close();
  }

  #openSheet() {
    const { table } = this.#state;
    const dialog = openResult(table, this.#goOnButton(this.#wayOn(table.seats[table.seat].ready)));
    dialog.querySelector(".sheet-foot")?.before(this.#rematch.element);
    return dialog;
  }
}
