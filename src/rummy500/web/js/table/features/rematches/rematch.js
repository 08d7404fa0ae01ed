// At a finished table of friends: who wants a rematch, and the way to decline it.

import { listed, say, sayCount } from "../../../language.js";
import { confirmed } from "../../../ui/dialog.js";
import { button, h, refill } from "../../../ui/dom.js";
import { attempt, problemLine } from "../../../ui/page.js";

/** @import { Connection } from "../../../host.js" */
/** @import { TableState } from "../../state.js" */
/** @import { Table } from "../../../types.js" */

const NEWS_MS = 2500;
/** @type {Record<string, string>} */
const GONE = {
  called_off: say("The rematch was called off."),
  without_you: say("The rematch has no seat left for you."),
  played: say("The rematch has been played."),
};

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

/** The new table, unless the player would rather not play without those who have gone. @param {Connection} connection */
export async function playAgain(connection) {
  const { table, gone } = await connection.ask("rematch");
  if (table) return table;
  const text = sayCount(
    "{names} removed this game, and cannot be invited. A computer would take that seat.",
    "{names} removed this game, and cannot be invited. Computers would take those seats.",
    { count: gone.length, names: listed(gone) },
  );
  const isWanted = await confirmed(say("Play again without them?"), text, say("Play again"), say("Cancel"));
  return isWanted && (await connection.ask("rematch", { anyway: true })).table;
}

/** @param {TableState} state @param {Connection} connection @param {() => void} changed @param {AbortSignal} signal */
export function rematchNote(state, connection, changed, signal) {
  let standing = "";
  // The finished table's own messages say nothing when its rematch starts or closes.
  async function look() {
    if (!state.table.rematch || !state.table.pace || !state.online || document.hidden) return;
    const { rematch } = await connection.ask("rematch_news").catch(() => ({ rematch: standing }));
    if (rematch === standing) return;
    standing = rematch;
    changed();
  }
  const timer = setInterval(look, NEWS_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  look();

  const [words, problem] = [h("p", { role: "status" }), problemLine()];
  const onclick = attempt(problem, () => connection.ask("decline"));
  const decline = button(say("No thanks"), onclick);
  const element = h("div", { class: "rematch-note", hidden: true }, words, decline, problem);

  /** @param {Table} table */
  function draw(table) {
    const text = GONE[standing] ?? wishes(table).join(" ");
    refill(words, text, () => text);
    element.hidden = !text;
    decline.hidden = standing in GONE || table.seats[table.seat].again !== null;
  }

  /** What the way on is called. */
  function offer() {
    if (standing === "without_you") return say("Home");
    return state.table.rematch && !(standing in GONE) ? say("Join the rematch") : say("Play again");
  }

  return { element, draw, offer, isFull: () => standing === "without_you" };
}
