// One mistake of a review. Its answer waits for a tap, so that the player can try again first.

import { showMeButton } from "../coach/show-me.js";
import { say } from "../language.js";
import { pointCount } from "../numbers.js";
import { stillTable } from "../table/still.js";
import { button, fill, h, muted, stack } from "../ui/dom.js";
import { buttonsOver, problemLine } from "../ui/page.js";
import { prose } from "../ui/pictures.js";
import { play } from "./parts.js";
import { tryAgain } from "./retry.js";
import { askAbout, replayAddress } from "./source.js";

/** @import { Advice } from "../types.js" */
/** @import { Mistake, Outline } from "./types.js" */

/** A long game has many small mistakes, whose cards are drawn only with the answer. */
export const MOST_PICTURED = 5;

/** The better choice, as the table marks a hint. @param {string[]} moves @returns {Advice} */
export function adviceOf(moves) {
  const [kind, number] = moves[0].split(" ");
  const cards = moves.flatMap((move) =>
    move.split(" ").filter((word) => /^([2-9TJQKA][SHDC]|JK.*)$/.test(word)),
  );
  return { move: moves[0], kind, cards, number: Number(number) || 0 };
}

/** @param {string} id @param {Outline} outline @param {Mistake[]} mistakes @param {number} index */
export function mistakePanel(id, outline, mistakes, index) {
  const { seat, game } = outline;
  const { position, points_lost, hand, move, ...mistake } = mistakes[index];
  const [problem, picture] = [problemLine(), stillTable(outline, true)];
  const plays = h(
    "dl",
    { class: "plays" },
    // Translators: labels for the move that was made and, below, the better one.
    play(game && !game.shared ? say("You played") : say("Played"), mistake.played_text, "played"),
  );

  /** The review's later mistakes follow it. */
  function retry() {
    const places = mistakes.map((each) => ({ game: id, hand: each.hand, move: each.move, seat }));
    return tryAgain({ places, at: index, back: { title: say("Back to the review"), href: location.hash } });
  }
  const again = buttonsOver(problem)(say("Try again"), retry);
  const buttons = h("div", { class: "answers" }, again, button(say("Show the answer"), reveal));
  const words = stack(plays, buttons, problem);

  function reveal() {
    const showMe = showMeButton(outline, () => askAbout(id, "line", { hand, move }));
    plays.append(play(say("Better"), mistake.better_text, "better"));
    plays.after(muted(prose(mistake.reason)), h("p", { class: "habit" }, mistake.habit_text));
    plays.setAttribute("tabindex", "-1");
    fill(buttons, again, showMe);
    picture.element.hidden = false;
    picture.show(position, { advice: adviceOf(mistake.better) });
    plays.focus({ preventScroll: true });
  }

  picture.element.hidden = index >= MOST_PICTURED;
  if (!picture.element.hidden) picture.show(position, {});
  const cost = say("Cost about {points}", { points: pointCount(Math.round(points_lost)) });
  return h(
    "li",
    { class: `panel review-mistake${index < MOST_PICTURED ? "" : " brief"}` },
    h(
      "header",
      {},
      h("h3", {}, h("span", { class: "numeral" }, index + 1), " ", cost),
      h(
        "a",
        { href: replayAddress(id, seat, hand, move) },
        say("Hand {hand}, move {move}", { hand, move: move + 1 }),
      ),
    ),
    picture.element,
    words,
  );
}
