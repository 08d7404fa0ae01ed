// The two sheets of a practice table.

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

/** @param {Promise<Grade>} grade @param {HTMLElement} back @param {HTMLElement[]} footer */
export function openGrade(grade, back, footer) {
  const waiting = muted(say("The coach is weighing your choice."));
  const body = h("div", { class: "stack", "aria-live": "polite" }, waiting);
  grade.then(
    (answer) => fill(body, graded(answer)),
    (error) => fill(body, h("p", { class: "problem" }, sentenceOf(error))),
  );
  return openDialog(say("The coach’s grade"), [body, back], { kind: "practice", footer });
}

/** @param {Dealt} table @param {HTMLElement} back @param {HTMLElement[]} footer */
export function openOutcome(table, back, footer) {
  const rows = (table.result?.seats ?? []).map(({ score }, seat) => [
    h("bdi", {}, who(table, seat)),
    signed(table.practice?.scores_then[seat] ?? 0),
    h("b", {}, signed(score)),
  ]);
  const note = say(
    "How one hand ends says little about one choice. Practice never counts in your statistics.",
  );
  return openDialog(
    handEnding(table),
    [
      rows.length > 0 &&
        figureTable(say("Scores"), [say("Player"), say("In the game"), say("This time")], rows),
      muted(note),
      back,
    ],
    { kind: "practice", footer },
  );
}
