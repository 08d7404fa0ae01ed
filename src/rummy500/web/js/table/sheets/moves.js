import { say } from "../../language.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { proseAbout } from "../../ui/pictures.js";

/** @import { Dealt, View } from "../../types.js" */
/** @import { Connection } from "../../host.js" */

/** @param {Dealt} table @param {View["moves"]} moves */
function turnList(table, moves) {
  /** @type {{seat: number, deeds: string[]}[]} */
  const turns = [];
  for (const [seat, , deed] of moves) {
    if (turns.at(-1)?.seat !== seat) turns.push({ seat, deeds: [] });
    turns.at(-1)?.deeds.push(deed);
  }
  const items = turns.map(({ seat, deeds }) =>
    h(
      "li",
      {},
      deeds.flatMap((deed, i) => {
        const name = h("bdi", {}, table.seats[seat].name);
        return [...proseAbout(deed, i ? name : h("b", {}, name)), " "];
      }),
    ),
  );
  if (!items.length) return h("p", {}, say("Nobody has moved yet."));
  return h("ol", { class: "moves", reversed: true }, items.reverse());
}

/** @param {Dealt} table @param {Connection} connection */
export async function openMoves(table, connection) {
  const list = h("div", {}, turnList(table, table.view.moves));
  openDialog(say("Moves of this hand"), list);
  const all = await connection.ask("moves").catch(() => null);
  if (all) fill(list, turnList(table, all.moves));
}
