import { factList } from "../../help/rules.js";
import { figure } from "../../numbers.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { attempt, problemLine } from "../../ui/page.js";
import { cardStrip } from "../../ui/pictures.js";
import { roleOf } from "../words.js";

/** @import { Dealt } from "../../types.js" */
/** @import { Connection } from "../../host.js" */

/** @param {Dealt} table @param {number} seat @param {Connection} connection */
export function openSeat(table, seat, connection) {
  const { view } = table;
  const { name, presence, stand_in } = table.seats[seat];
  const players = table.seats.length;
  const problem = problemLine();
  const standIn = attempt(problem, async () => {
    await connection.ask("stand_in", { seat });
    dialog.close();
  });
  const canStandIn =
    table.host === table.seat && table.status === "playing" && presence === "absent" && !stand_in;
  const dialog = openDialog(
    name,
    [
      h("p", { class: "muted" }, roleOf(table, seat), view.dealer === seat && " · Dealer"),
      factList([
        ["Cards in hand", String(view.hand_sizes[seat])],
        ["Points on the table", String(view.table_points[seat])],
        [table.rules.partners ? "Side's total" : "Total", figure(view.totals[seat])],
        [
          "Plays after",
          (seat - table.seat + players) % players === 1
            ? "You"
            : table.seats[(seat + players - 1) % players].name,
        ],
      ]),
      h("h3", {}, "Picked up and still held"),
      view.known[seat].length
        ? cardStrip(view.known[seat])
        : h("p", { class: "muted" }, "Nothing from the pile."),
      canStandIn && h("p", {}, "They get their seat back as soon as they return."),
      problem,
    ],
    {
      kind: "small",
      footer: canStandIn && h("button", { class: "button primary", onclick: standIn }, "Let a computer play"),
    },
  );
}
