import { say } from "../../language.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h, p } from "../../ui/dom.js";
import { turnItems } from "../recap.js";

/** @import { Dealt, View } from "../../types.js" */
/** @import { Connection } from "../../host.js" */

/** @param {Dealt} table @param {View["moves"]} moves */
function turnList(table, moves) {
  const items = turnItems(table, moves);
  if (!items.length) return p(say("Nobody has moved yet."));
  return h("ol", { class: "moves numbered", reversed: true }, items.reverse());
}

/** @param {Dealt} table @param {Connection} connection */
export async function openMoves(table, connection) {
  const list = h("div", {}, turnList(table, table.view.moves));
  openDialog(say("Moves of this hand"), list);
  const all = await connection.ask("moves").catch(() => null);
  if (all) fill(list, turnList(table, all.moves));
}
