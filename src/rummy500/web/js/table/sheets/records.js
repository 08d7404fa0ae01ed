// What has happened so far: this hand's moves, and every hand's scores.

import { request, sentenceOf } from "../../api.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { prose } from "../../ui/pictures.js";
import { deed, minus, partsOf, signed, who } from "../words.js";

/** @import { Dealt, View } from "../../types.js" */
/** @import { Connection } from "../connection.js" */

/** @param {Dealt} table @param {View["moves"]} moves */
function turnList(table, moves) {
  /** @type {{seat: number, deeds: string[]}[]} */
  const turns = [];
  for (const [seat, move, taken] of moves) {
    if (turns.at(-1)?.seat !== seat) turns.push({ seat, deeds: [] });
    turns.at(-1)?.deeds.push(deed(...partsOf(move, taken)));
  }
  const items = turns.map(({ seat, deeds }) =>
    h("li", {}, h("b", {}, h("bdi", {}, who(table, seat))), " ", prose(deeds.join(", "))),
  );
  if (!items.length) return h("p", {}, "Nobody has moved yet.");
  return h("ol", { class: "moves", reversed: true }, items.reverse());
}

/** @param {Dealt} table @param {Connection} connection */
export async function openMoves(table, connection) {
  const list = h("div", {}, turnList(table, table.view.moves));
  openDialog("Moves of this hand", list);
  const all = await connection.ask("moves").catch(() => null);
  if (all) fill(list, turnList(table, all.moves));
}

/** @param {Dealt} table @param {{number: number, scores: number[], totals: number[]}[]} hands */
function scoreTable(table, hands) {
  const seats = [...table.seats.keys()];
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, "Hand"),
    seats.map((seat) => h("th", { scope: "col" }, h("bdi", {}, who(table, seat)))),
  );
  const rows = hands.map(({ number, scores, totals }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, number),
      seats.map((seat) =>
        h("td", {}, h("small", {}, signed(scores[seat])), " ", h("b", {}, minus(totals[seat]))),
      ),
    ),
  );
  const props = { class: "scroller", role: "group", "aria-label": "Scores by hand", tabindex: 0 };
  return h("div", props, h("table", { class: "score-sheet" }, h("thead", {}, head), h("tbody", {}, rows)));
}

/** @param {Dealt} table */
export async function openScoreSheet(table) {
  const { target, partners } = table.rules;
  const sheet = h("div", {}, h("p", { class: "muted" }, "Adding up…"));
  const key = `Each hand's score, and the ${partners ? "side's " : ""}total after it. The game is to ${target}.`;
  openDialog("Score sheet", [sheet, h("p", { class: "muted" }, key)]);
  try {
    /** @type {{hands: Parameters<typeof scoreTable>[1]}} */
    const { hands } = await request("GET", `tables/${table.id}/sheet`);
    fill(sheet, hands.length ? scoreTable(table, hands) : h("p", {}, "No hand has finished yet."));
  } catch (error) {
    fill(sheet, h("p", { class: "problem", role: "alert" }, sentenceOf(error)));
  }
}
