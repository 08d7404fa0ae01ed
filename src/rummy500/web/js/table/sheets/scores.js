import { figureTable } from "../../history/parts.js";
import { request, sentenceOf } from "../../host.js";
import { say, sayIn } from "../../language.js";
import { figure, signed } from "../../numbers.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h, muted, p } from "../../ui/dom.js";
import { who } from "../words.js";

/** @import { Dealt } from "../../types.js" */

/** @param {Dealt} table @param {{number: number, scores: number[], totals: number[]}[]} hands */
function scoreTable(table, hands) {
  const seats = [...table.seats.keys()];
  const columns = [sayIn("deal", "Hand"), ...seats.map((seat) => h("bdi", {}, who(table, seat)))];
  const rows = hands.map(({ number, scores, totals }) => [
    number,
    ...seats.map((seat) => [h("small", {}, signed(scores[seat])), " ", h("b", {}, figure(totals[seat]))]),
  ]);
  const props = { class: "scroller", role: "group", "aria-label": say("Scores by hand"), tabindex: 0 };
  return h("div", props, figureTable(null, columns, rows, "score-sheet"));
}

/** @param {Dealt} table */
export async function openScoreSheet(table) {
  const { target, partners } = table.rules;
  const sheet = h("div", {}, muted(say("Adding up…")));
  const key = partners
    ? say("Each hand's score, and the side's total after it. The game is to {target}.", { target })
    : say("Each hand's score, and the total after it. The game is to {target}.", { target });
  openDialog(say("Score sheet"), [sheet, muted(key)]);
  try {
    /** @type {{hands: Parameters<typeof scoreTable>[1]}} */
    const { hands } = await request("GET", `tables/${table.id}/sheet`);
    fill(sheet, hands.length ? scoreTable(table, hands) : p(say("No hand has finished yet.")));
  } catch (error) {
    fill(sheet, h("p", { class: "problem", role: "alert" }, sentenceOf(error)));
  }
}
