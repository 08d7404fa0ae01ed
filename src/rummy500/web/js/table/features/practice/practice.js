// What a practice table has in place of endings: the grade of the new choice, and how the hand came out.

import { nextPuzzle, noteAnswer } from "../../../coach/puzzles.js";
import { seatingOf, showMeButton } from "../../../coach/show-me.js";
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
    const { id, practice } = this.#state.table;
    const asked = async () => {
      const standing = practice?.is_puzzle && (await noteAnswer(id));
      return { ...(await this.#connection.ask("grade")), standing };
    };
    this.#grade ??= asked().catch((error) => {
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
    const { id, practice } = this.#state.table;
    const round = roundAt(id);
    const hasNext = round && round.at + 1 < round.places.length;
    /** @type {([string, () => unknown] | false | null)[]} */
    const offered = [
      round && [say("Try again"), () => tryAgain(round, true)],
      this.#isChosen && [
        this.#isOver ? say("Scores") : say("Play on"),
        () => this.#connection.ask("play_on"),
      ],
      hasNext && [say("Next position"), () => tryAgain({ ...round, at: round.at + 1 }, true)],
      Boolean(practice?.is_puzzle) && [say("Next puzzle"), () => nextPuzzle(id)],
    ];
    return offered
      .filter((way) => !!way)
      .map(([title, action], index, all) => this.#button(title, action, index === all.length - 1));
  }

  #wayBack() {
    const { id, practice } = this.#state.table;
    const [elsewhere, address] = practice?.is_puzzle ? [say("Puzzles"), "#/puzzles"] : [say("Home"), "#/"];
    const { title, href } = roundAt(id)?.back ?? {
      title: practice?.game ? say("Back to the review") : elsewhere,
      href: practice?.game ? `#/review/${practice.game}` : address,
    };
    return h(
      "p",
      { class: "way-back" },
      h("a", { href, onclick: href === "#/" ? null : backIfFrom(href) }, title),
    );
  }

  #openSheet() {
    const [back, ways] = [this.#wayBack(), this.#ways()];
    const showMe = showMeButton(seatingOf(this.#state.table), () => this.#connection.ask("show_choice"));
    return this.#isChosen
      ? openGrade(this.#askForGrade(), showMe, back, ways)
      : openOutcome(this.#state.table, back, ways);
  }
}
