import { factList } from "../../help/rules.js";
import { say } from "../../language.js";
import { figure } from "../../numbers.js";
import { openDialog } from "../../ui/dialog.js";
import { button, h, muted, p } from "../../ui/dom.js";
import { attempt, problemLine } from "../../ui/page.js";
import { cardStrip } from "../../ui/pictures.js";
import { canStandIn } from "../features/pace/waiting.js";
import { handoverList } from "../features/seat-requests/claims.js";
import { roleOf, who } from "../words.js";

/** @import { Dealt } from "../../types.js" */
/** @import { Connection } from "../../host.js" */

/** @param {Dealt} table @param {number} seat @param {Connection} connection */
export function openSeat(table, seat, connection) {
  const { view } = table;
  const { name } = table.seats[seat];
  const players = table.seats.length;
  const problem = problemLine();
  const standIn = attempt(problem, async () => {
    await connection.ask("stand_in", { seat });
    dialog.close();
  });
  const isIdle = canStandIn(table, seat);
  const dialog = openDialog(
    name,
    [
      muted(roleOf(table, seat), view.dealer === seat && ` · ${say("Dealer")}`),
      factList([
        [say("Cards in hand"), String(view.hand_sizes[seat])],
        [say("Points on the table"), String(view.table_points[seat])],
        [table.rules.partners ? say("Side's total") : say("Total"), figure(view.totals[seat])],
        [say("Plays after"), who(table, (seat + players - 1) % players)],
      ]),
      h("h3", {}, say("Picked up and still held")),
      view.known[seat].length ? cardStrip(view.known[seat]) : muted(say("Nothing from the pile.")),
      handoverList(table.claims?.handovers.filter((each) => each.seat === seat) ?? []),
      isIdle && p(say("They get their seat back as soon as they return.")),
      problem,
    ],
    {
      kind: "small",
      footer: isIdle && button(say("Let a computer play"), standIn, "primary"),
    },
  );
}
