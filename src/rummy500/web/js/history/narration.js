// A replayed hand in words. `prose` draws the cards that these sentences name.

import { figure, signed } from "../numbers.js";

/** @import { HandResult, Viewing } from "./types.js" */

/** How the hand on show ended, and the game if that did too. @param {Viewing} viewing @param {HandResult} hand */
export function ending({ players, hands, resigned }, hand) {
  const named = (/** @type {number[]} */ seats) => seats.map((seat) => players[seat]).join(" and ");
  const gaveUp = resigned.length && hand === hands.at(-1) ? ` ${named(resigned)} resigned.` : "";
  if (!hand.ending) return `The record stops here.${gaveUp}`;
  /** @type {Record<string, string>} */
  const causes = {
    out: `${players[hand.by]} went out.`,
    stock: "The stock ran out.",
    stalemate: "It was a stalemate.",
  };
  const winners = named(hand.winners);
  return causes[hand.ending] + gaveUp + (winners && ` ${winners} won the game.`);
}

/** A seat's points so far, or its score once the hand is over. @param {Viewing} viewing @param {HandResult} hand @param {number} step @param {number} seat */
export function standing({ positions }, { scores, totals }, step, seat) {
  const { table_points } = positions[step];
  if (!scores || !totals || step < positions.length - 1) return `${table_points[seat]} on the table`;
  return `${signed(scores[seat])} · total ${figure(totals[seat])}`;
}
