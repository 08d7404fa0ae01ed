// What a practice table has in place of endings: the grade of the new choice, and how the hand came out.

import { roundAt, tryAgain } from "../../../history/retry.js";
import { sentenceOf } from "../../../host.js";
import { say } from "../../../language.js";
import { button, h } from "../../../ui/dom.js";
import { backIfFrom } from "../../../ui/navigation.js";
import { warn } from "../../../ui/notices.js";
import { spending } from "../../../ui/taps.js";
import { ClosingSheet } from "../../closing-sheet.js";
import { openGrade, openOutcome } from "./sheets.js";

/** @import { Connection } from "../../../host.js" */
/** @import { TableState } from "../../state.js" */

export class Practice {
  /** Asked for as soon as the choice is made. @type {Promise<any> | null} */
  #grade = null;
  #state;
  #connection;
  #sheet;

  /** @param {TableState} state @param {Connection} connection @param {AbortSignal} signal */
  constructor(state, connection, signal) {
    this.#state = state;
    this.#connection = connection;
    this.#sheet = new ClosingSheet(
      () => this.#openSheet(),
      () => state.redraw(),
      signal,
    );
  }

  get #isChosen() {
    return this.#state.table.practice?.stage === "chosen";
  }

  get #isOver() {
    return this.#state.table.status === "over";
  }

  get #due() {
    return this.#isChosen ? "grade" : this.#isOver ? "outcome" : "";
  }

  get isDue() {
    return Boolean(this.#due);
  }

  get offer() {
    return this.isDue && this.#sheet.isPutAway ? this.#due : null;
  }

  /** For under the hand, once the sheet is closed. */
  buttons() {
    if (!this.offer) return null;
    const again = this.#button(this.#isChosen ? say("The grade") : say("Scores"), () => this.#sheet.open());
    return [again, ...this.#ways().slice(-1)];
  }

  /** @param {boolean} isNews */
  follow(isNews) {
    if (!this.#sheet.moveOn(this.#due)) return;
    if (this.#isChosen) this.#askForGrade().catch(() => {});
    if (this.isDue) this.#sheet.openSoon(isNews);
  }

  #askForGrade() {
    this.#grade ??= this.#connection.ask("grade").catch((error) => {
      this.#grade = null;
      throw error;
    });
    return this.#grade;
  }

  /** @param {string} title @param {() => unknown} action */
  #button(title, action, isMain = false) {
    const onclick = spending(action, (error) => warn(sentenceOf(error)));
    return button(title, onclick, isMain ? "primary" : "", { autofocus: isMain });
  }

  /** The ways on, with the main one last. */
  #ways() {
    const round = roundAt(this.#state.table.id);
    const hasNext = round && round.at + 1 < round.places.length;
    /** @type {([string, () => unknown] | false | null)[]} */
    const offered = [
      round && [say("Try again"), () => tryAgain(round, true)],
      this.#isChosen && [
        this.#isOver ? say("Scores") : say("Play on"),
        () => this.#connection.ask("play_on"),
      ],
      hasNext && [say("Next position"), () => tryAgain({ ...round, at: round.at + 1 }, true)],
    ];
    return offered
      .filter((way) => !!way)
      .map(([title, action], index, all) => this.#button(title, action, index === all.length - 1));
  }

  #wayBack() {
    const { id, practice } = this.#state.table;
    const { title, href } = roundAt(id)?.back ?? {
      title: practice?.game ? say("Back to the review") : say("Home"),
      href: practice?.game ? `#/review/${practice.game}` : "#/",
    };
    return h(
      "p",
      { class: "way-back" },
      h("a", { href, onclick: href === "#/" ? null : backIfFrom(href) }, title),
    );
  }

  #openSheet() {
    const [back, ways] = [this.#wayBack(), this.#ways()];
    return this.#isChosen
      ? openGrade(this.#askForGrade(), back, ways)
      : openOutcome(this.#state.table, back, ways);
  }
}
