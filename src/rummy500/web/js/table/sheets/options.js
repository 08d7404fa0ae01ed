// The coach's best options with their values, and its rating of the selected cards.

import { faceOf } from "../../cards.js";
import { optionList } from "../../coach/options.js";
import { sentenceOf } from "../../host.js";
import { say } from "../../language.js";
import { openDialog } from "../../ui/dialog.js";
import { button, fill, h, muted, p, stack } from "../../ui/dom.js";
import { prose } from "../../ui/pictures.js";

/** @import { Hint } from "../../types.js" */
/** @import { Connection } from "../../host.js" */
/** @import { TableState } from "../state.js" */

const VALUES = say("A value is the lead that you can expect from this hand.");

/** @param {TableState} state @param {Connection} connection @param {Hint} hint */
export async function openOptions(state, connection, hint) {
  const rates = state.isPlaying && hint.options.length > 0;
  const cards = rates ? state.selection.map(faceOf) : [];
  const waiting = cards.length
    ? say("The coach is weighing them.")
    : say("Select cards first to have them rated too.");
  const own = h("div", { "aria-live": "polite" }, muted(waiting));
  const body = [
    hint.options.length > 1 && optionList(hint.options),
    p(prose(`${hint.words}. ${hint.reason}`)),
    rates && h("section", {}, h("h3", {}, say("Your selected cards")), own),
    hint.options.length > 1 && h("small", {}, VALUES),
  ];
  openDialog(say("The best options"), stack(body), {
    kind: "coach",
    footer: hint.can_show && button(say("Show me"), () => showHint(state, connection)),
  });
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

/** @param {TableState} state @param {Connection} connection */
export async function showHint(state, connection) {
  const { openShowMe, seatingOf } = await import("../../coach/show-me.js");
  await openShowMe(seatingOf(state.table), () => connection.ask("show_hint"));
}
