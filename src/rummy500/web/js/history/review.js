// The coach's review, at #/review/ID/HAND. HAND may be "all" or left out, and a file may name a seat after it.

import { emblem } from "../art/index.js";
import { say, sayCount } from "../language.js";
import { fill, h, p } from "../ui/dom.js";
import { noteAddress } from "../ui/navigation.js";
import { announce } from "../ui/notices.js";
import { problemLine, select, showPage } from "../ui/page.js";
import { explainAbsence, showGame, showing, tableLink } from "./parts.js";
import { ALL_HANDS, askAbout, FILE, replayAddress, reviewAddress } from "./source.js";
import { summaryOf, verdict } from "./verdict.js";
import { handTitle } from "./words.js";

/** @import { Screen } from "../types.js" */
/** @import { Reviewed } from "./types.js" */

const THINKING = say("The coach is going through the play.");

/** @param {string} label @param {[string | number, string][]} options @param {string | number} value @param {(value: string) => unknown} change */
const choice = (label, options, value, change) =>
  Object.assign(select(options, value, change), { ariaLabel: label });

/** @type {Screen} */
export async function reviewScreen(root, [id = "", hand = ALL_HANDS, seat = ""], signal) {
  const [content, problem] = [h("div", { class: "stack" }), problemLine()];
  const replay = h("a", { class: "button" }, say("Replay"));
  let latest = new AbortController();
  signal.addEventListener("abort", () => latest.abort());

  async function load() {
    latest.abort();
    latest = new AbortController();
    const bar = h("progress", { "aria-label": say("Reviewed so far") });
    const slowly = {
      signal: latest.signal,
      onProgress: (/** @type {number} */ value) => Object.assign(bar, { value }),
    };
    const isWanted = () => !slowly.signal.aborted;
    fill(content, h("div", { class: "past-waiting" }, emblem(), p(THINKING), bar));
    /** @type {Reviewed} */
    const answer = await askAbout(id, "review", { hand: hand === ALL_HANDS ? "" : hand, seat }, slowly).catch(
      (error) => {
        if (!isWanted()) return;
        fill(content);
        throw error;
      },
    );
    if (!isWanted()) return;
    frame(answer);
    replay.href = replayAddress(id, answer.seat, Number(hand) || "");
    if (!answer.review) return fill(content, h("p", { class: "note", role: "alert" }, answer.problem));
    const leftOut = sayCount(
      "Left out, because a computer played for this seat: {count} hand.",
      "Left out, because a computer played for this seat: {count} hands.",
      { count: answer.left_out.length },
    );
    fill(
      content,
      answer.left_out.length > 0 && h("p", { class: "note" }, leftOut),
      verdict(id, answer, answer.review),
    );
    announce(summaryOf(answer, answer.review));
  }

  /** @param {string} newHand @param {string} newSeat */
  function choose(newHand, newSeat) {
    [hand, seat] = [newHand, newSeat];
    noteAddress(reviewAddress(id, seat, hand));
    showing(problem, load);
  }

  /** Drawn once, so that a choice keeps its focus. @param {Reviewed} answer */
  function frame(answer) {
    if (root.querySelector(".past-choices")) return;
    /** @type {[string | number, string][]} */
    const hands = [
      [ALL_HANDS, say("All hands")],
      ...answer.finished.map((n) => /** @type {[number, string]} */ ([n, handTitle(n)])),
    ];
    const choices = h(
      "div",
      { class: "past-choices" },
      hands.length > 2 &&
        choice(say("Hands to review"), hands, hand || ALL_HANDS, (value) => choose(value, seat)),
      (id === FILE || answer.game?.shared) &&
        choice(say("Player"), [...answer.players.entries()], answer.seat, (value) => choose(hand, value)),
    );
    showGame(
      root,
      say("Review"),
      id,
      answer,
      [replay, tableLink(id, answer, say("Table"))],
      choices,
      problem,
      content,
    );
    root.querySelector("h1")?.focus();
  }

  showPage(root, say("Review"), content);
  root.classList.add("past");
  root.querySelector("h1")?.focus();
  await load().catch((error) => explainAbsence(root, error));
}
