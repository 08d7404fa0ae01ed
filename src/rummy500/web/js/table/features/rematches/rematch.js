// At a finished table of friends: who wants a rematch, and the way to decline it.

import { listed, say, sayCount } from "../../../language.js";
import { h, refill } from "../../../ui/dom.js";
import { attempt, problemLine } from "../../../ui/page.js";

/** @import { Connection } from "../../../host.js" */
/** @import { Table } from "../../../types.js" */

/** @param {Table} table */
function wishes({ seats, seat }) {
  /** @param {boolean} wish */
  function blanks(wish) {
    const names = seats.filter(({ again }, at) => again === wish && at !== seat).map(({ name }) => name);
    return { count: names.length, names: listed(names) };
  }
  const [yes, no] = [blanks(true), blanks(false)];
  return [
    yes.count && sayCount("{names} asked for a rematch.", "{names} asked for a rematch.", yes),
    no.count && sayCount("{names} declined the rematch.", "{names} declined the rematch.", no),
    seats[seat].again === false && say("You declined the rematch."),
  ].filter(Boolean);
}

/** @param {Connection} connection */
export function rematchNote(connection) {
  const [words, problem] = [h("p", { role: "status" }), problemLine()];
  const onclick = attempt(problem, () => connection.ask("decline"));
  const decline = h("button", { class: "button", onclick }, say("No thanks"));
  const element = h("div", { class: "rematch-note", hidden: true }, words, decline, problem);

  /** @param {Table} table */
  function draw(table) {
    const text = wishes(table).join(" ");
    refill(words, text, () => text);
    element.hidden = !text;
    decline.hidden = table.seats[table.seat].again !== null;
  }

  return { element, draw };
}
