// The two sheets of a practice table.

import { todaysFive } from "../../../coach/puzzles.js";
import { figureTable, play } from "../../../history/parts.js";
import { sentenceOf } from "../../../host.js";
import { say } from "../../../language.js";
import { pointCount, signed } from "../../../numbers.js";
import { openDialog } from "../../../ui/dialog.js";
import { fill, h, muted } from "../../../ui/dom.js";
import { prose } from "../../../ui/pictures.js";
import { handEnding, who } from "../../words.js";

/** @import { Mistake } from "../../../history/types.js" */
/** @import { Dealt } from "../../../types.js" */

/** @typedef {{right: boolean, text: string, best: string | null, reason: string, theme: string, standing: import("../../../coach/puzzles.js").Standing}} Solution */
/** @typedef {{text: string, mistake: Mistake | null}} Verdict */
/** @typedef {{now: Verdict, then: Verdict | null}} Grade `then` is the game's choice, unless it was the same */

/** @param {Mistake} mistake */
const cost = (mistake) => pointCount(Math.round(mistake.points_lost));

/** @param {Grade} grade */
function graded({ now, then }) {
  const headline = now.mistake
    ? say("That costs about {points}.", { points: cost(now.mistake) })
    : say("Well played. The coach finds no clearly better play.");
  const before = then?.mistake
    ? say("In the game, at a cost of about {points}", { points: cost(then.mistake) })
    : say("In the game");
  const reason = (now.mistake ?? then?.mistake)?.reason;
  return [
    h("p", { class: `headline ${now.mistake ? "loss" : "gain"}` }, headline),
    h(
      "dl",
      { class: "plays" },
      play(
        then ? say("Your choice") : say("Your choice, as in the game"),
        now.text,
        now.mistake ? "played" : "sound",
      ),
      now.mistake && play(say("Better"), now.mistake.better_text, "better"),
      then && !now.mistake && play(before, then.text, then.mistake ? "played" : "sound"),
    ),
    // The reason for the game's mistake speaks of the coach's own choice, which the player's may not be.
    reason && (now.mistake || then?.mistake?.better_text === now.text) && muted(prose(reason)),
  ];
}

/** @param {Solution} solution */
const solved = ({ right, text, best, reason, theme, standing }) => [
  h(
    "p",
    { class: `headline ${right ? "gain" : "loss"}` },
    right ? say("Solved") : say("There is a better move."),
  ),
  h(
    "dl",
    { class: "plays" },
    play(say("Your choice"), text, right ? "sound" : "played"),
    best && play(right ? say("About as good") : say("Better"), best, "better"),
  ),
  reason && muted(prose(reason)),
  h(
    "small",
    {},
    say("The trap: “{habit}”.", { habit: theme }),
    " ",
    !right && say("This one comes back in a few days."),
  ),
  todaysFive(standing),
];

/** @param {Promise<Grade | Solution>} grade @param {HTMLElement} showMe @param {HTMLElement} back @param {HTMLElement[]} footer */
export function openGrade(grade, showMe, back, footer) {
  const waiting = muted(say("The coach is weighing your choice."));
  const body = h("div", { class: "stack", "aria-live": "polite" }, waiting);
  grade.then(
    (answer) =>
      "right" in answer
        ? fill(body, solved(answer), answer.reason && showMe)
        : fill(body, graded(answer), answer.now.mistake && showMe),
    (error) => fill(body, h("p", { class: "problem" }, sentenceOf(error))),
  );
  return openDialog(say("The coach’s grade"), [body, back], { kind: "practice", footer });
}

/** @param {Dealt} table @param {HTMLElement} back @param {HTMLElement[]} footer */
export function openOutcome(table, back, footer) {
  const then = table.practice?.scores_then ?? [];
  const columns = then.length ? [say("In the game"), say("This time")] : [say("Scores")];
  const rows = (table.result?.seats ?? []).map(({ score }, seat) => [
    h("bdi", {}, who(table, seat)),
    ...then.slice(seat, seat + 1).map(signed),
    h("b", {}, signed(score)),
  ]);
  const note = say(
    "How one hand ends says little about one choice. Practice never counts in your statistics.",
  );
  return openDialog(
    handEnding(table),
    [rows.length > 0 && figureTable(say("Scores"), [say("Player"), ...columns], rows), muted(note), back],
    { kind: "practice", footer },
  );
}
