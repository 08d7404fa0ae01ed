// The coach's review, at #/review/ID/HAND. HAND may be "all" or left out, and a file may name a seat after it.

import { emblem } from "../art/index.js";
import { announce } from "../ui/announce.js";
import { fill, h } from "../ui/dom.js";
import { problemLine, select, showPage } from "../ui/page.js";
import { explainAbsence, showGame, showing, tableLink } from "./parts.js";
import { askAbout, FILE } from "./source.js";
import { summaryOf, verdict } from "./verdict.js";

/** @import { Screen } from "../types.js" */
/** @import { Reviewed } from "./types.js" */

const ALL = "all";
const THINKING = "The coach is going through the play. It takes a few seconds.";

/** @param {string} label @param {[string | number, string][]} options @param {string | number} value @param {(value: string) => unknown} change */
const choice = (label, options, value, change) =>
  Object.assign(select(options, value, change), { ariaLabel: label });

/** @type {Screen} */
export async function reviewScreen(root, [id = "", hand = ALL, seat = ""], signal) {
  const [content, problem] = [h("div", { class: "stack" }), problemLine()];
  let latest = 0;

  async function load() {
    const asking = ++latest;
    const isWanted = () => asking === latest && !signal.aborted;
    fill(content, h("div", { class: "past-waiting" }, emblem(), h("p", {}, THINKING)));
    /** @type {Reviewed} */
    const answer = await askAbout(id, "review", { hand: hand === ALL ? "" : hand, seat }).catch((error) => {
      if (!isWanted()) return;
      fill(content);
      throw error;
    });
    if (!isWanted()) return;
    frame(answer);
    if (!answer.review) return fill(content, h("p", { class: "note", role: "alert" }, answer.problem));
    fill(content, verdict(id, answer, answer.review));
    announce(summaryOf(answer, answer.review));
  }

  /** @param {string} newHand @param {string} newSeat */
  function choose(newHand, newSeat) {
    [hand, seat] = [newHand, newSeat];
    history.replaceState(null, "", `#/review/${id}/${hand}${seat && `/${seat}`}`);
    showing(problem, load);
  }

  /** Drawn once, so that a choice keeps its focus. @param {Reviewed} answer */
  function frame(answer) {
    if (root.querySelector(".past-choices")) return;
    /** @type {[string | number, string][]} */
    const hands = [
      [ALL, "All hands"],
      ...answer.finished.map((n) => /** @type {[number, string]} */ ([n, `Hand ${n}`])),
    ];
    const choices = h(
      "div",
      { class: "past-choices" },
      choice("Hands to review", hands, hand || ALL, (value) => choose(value, seat)),
      id === FILE &&
        choice("Player", [...answer.players.entries()], answer.seat, (value) => choose(hand, value)),
      tableLink(id, answer, "Back to the table"),
    );
    const replay = h("a", { class: "button", href: `#/record/${id}` }, "Replay");
    showGame(root, "Review", id, answer, [replay], choices, problem, content);
    root.querySelector("h1")?.focus();
  }

  showPage(root, "Review", content);
  root.classList.add("past");
  root.querySelector("h1")?.focus();
  await load().catch((error) => explainAbsence(root, error));
}
