import { copiesOf, isJoker } from "../../cards.js";
import { say, sayIn } from "../../language.js";
import { ask, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { cardStrip } from "../../ui/pictures.js";

/** @import { Play } from "../../types.js" */

/** Lets the player pick one of a play's meanings from pictures. @param {Play[]} plays @param {string[]} cards @returns {Promise<string | null>} */
export function choosePlay(plays, cards) {
  const title = cards.some(isJoker) ? say("The joker stands for…") : say("Where does it go?");
  const anySwap = plays.some(({ move }) => move.startsWith("swap"));
  return ask((answer) => {
    const options = plays.map(({ move, cards: meld }, index) => {
      const [kind, ...added] = move.split(" ");
      const marked = (/** @type {string} */ label, /** @type {number} */ place) =>
        kind === "meld" ? isJoker(label) : copiesOf(label, meld.slice(place)) <= copiesOf(label, added);
      const onclick = () => answer(move);
      const caption =
        anySwap &&
        h("small", {}, " ", kind === "swap" ? say("Swap for the joker") : sayIn("action", "Lay off"));
      return h(
        "button",
        { class: "choice", autofocus: index === 0, onclick },
        cardStrip(meld, { marked }),
        caption,
      );
    });
    return openDialog(title, h("div", { class: "choices" }, options));
  });
}
