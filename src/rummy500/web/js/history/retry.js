// Starting a practice table, and the positions that follow it. The tab keeps those through a reload.

import { goToTable } from "../modes.js";
import { askAbout } from "./source.js";

/** @typedef {{game: string, hand: number, move: number, seat?: number, on?: number}} Place `game` may be FILE, with a seat. With `on`, nothing is graded */
/** @typedef {{places: Place[], at: number, back: {title: string, href: string}}} Round */

const KEY = "practice";

/** @type {(Round & {table: string}) | null} */
let latest = null;

/** @param {Round} round @param {boolean} [replace] leaves the present screen out of the history */
export async function tryAgain(round, replace = false) {
  const { game, hand, move, seat, on } = round.places[round.at];
  const { id } = await askAbout(game, "practice", { hand, move, seat, on });
  latest = { ...round, table: id };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(latest));
  } catch {
    // Storage is full or forbidden, so the round lasts only until a reload.
  }
  goToTable(id, replace);
}

/** Null if the table was laid in another tab. @param {string} table @returns {Round | null} */
export function roundAt(table) {
  try {
    latest ??= JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    // As above.
  }
  return latest?.table === table ? latest : null;
}
