// A short message with the table's link, which the player sends in a way of their own choosing.

import { listed, say } from "../../../language.js";
import { session } from "../../../session.js";
import { openDialog } from "../../../ui/dialog.js";
import { h, p } from "../../../ui/dom.js";
import { copyButton } from "../../../ui/share.js";

/** @import { Table } from "../../../types.js" */

/** @param {Table} table @param {number[]} seats */
function message(table, seats) {
  const link = `${session.shared_url ?? location.origin}/#/table/${table.id}`;
  const names = listed(seats.map((seat) => table.seats[seat].name));
  return table.result || !table.view
    ? say("Our game of Rummy 500 is waiting for {names}: {link}", { names, link })
    : say("{name}, it is your turn in our game of Rummy 500: {link}", { name: names, link });
}

/** @param {Table} table @param {number[]} seats */
export async function nudge(table, seats) {
  const text = message(table, seats);
  // Plain HTTP on a home network, and some desktop browsers, cannot share.
  const isDone = await navigator.share?.({ text }).then(
    () => true,
    (error) => error.name === "AbortError",
  );
  if (isDone) return;
  const box = h("textarea", { class: "nudge", readonly: true, rows: 4, "aria-label": say("Message") }, text);
  const body = [p(say("Copy this, and send it in any way you like.")), box];
  // Translators: a button and a title. It shares a reminder with the player whose turn it is.
  openDialog(say("Nudge"), body, { kind: "small", footer: copyButton(box) });
}
