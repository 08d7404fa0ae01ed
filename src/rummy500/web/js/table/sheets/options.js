// The coach's best options with their values, and its rating of the selected cards.

import { faceOf } from "../../cards.js";
import { sentenceOf } from "../../host.js";
import { say } from "../../language.js";
import { signed } from "../../numbers.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h, muted, p, stack } from "../../ui/dom.js";
import { prose } from "../../ui/pictures.js";

/** @import { Hint, RatedOption } from "../../types.js" */
/** @import { Connection } from "../../host.js" */
/** @import { TableState } from "../state.js" */

const VALUES = say(
  "A value is the lead that you can expect from this hand. It is sampled, so options that are about as good may differ by a few points.",
);

/** @param {RatedOption[]} options */
function optionList(options) {
  const items = options.map(({ words, lead, standing, rating, reason }) =>
    h(
      "li",
      { class: standing },
      h("div", {}, p(prose(words)), h("small", {}, rating)),
      h("b", {}, signed(lead)),
      reason && muted(prose(reason)),
    ),
  );
  return h("ol", { class: "options" }, items);
}

/** @param {TableState} state @param {Connection} connection @param {Hint} hint */
export async function openOptions(state, connection, hint) {
  const rates = state.isPlaying && hint.options.length > 0;
  const cards = rates ? state.selection.map(faceOf) : [];
  const waiting = cards.length
    ? say("The coach is weighing them.")
    : say("Select cards first to have them rated too.");
  const own = h("div", { "aria-live": "polite" }, muted(waiting));
  const body = [
    hint.options.length > 1 ? optionList(hint.options) : p(prose(`${hint.words}. ${hint.reason}`)),
    rates && h("section", {}, h("h3", {}, say("Your selected cards")), own),
    hint.options.length > 1 && h("small", {}, VALUES),
  ];
  openDialog(say("The best options"), stack(body), { kind: "coach" });
  if (!cards.length) return;
  try {
    /** @type {Hint} */
    const { selection } = await connection.ask("hint", { cards });
    fill(
      own,
      selection.length ? optionList(selection) : muted(say("You cannot play or discard those cards now.")),
    );
  } catch (error) {
    fill(own, muted(sentenceOf(error)));
  }
}
