// A replayed hand in words. `prose` draws the cards that these sentences name.

import { signOf } from "../cards.js";
import { figure, signed } from "../numbers.js";

/** @import { HandResult, Move, Viewing } from "./types.js" */

/** @type {Record<string, string>} */
const VERBS = { draw: "drew", take: "took", meld: "melded", layoff: "laid off", discard: "discarded" };

/** What a move did, without who made it. @param {Move} move @param {boolean} seen whether a drawn card may be named */
export function deed({ kind, cards }, seen) {
  if (kind === "draw" && !cards.length) return "drew from the empty stock";
  if (kind === "draw" && !seen) return "drew from the stock";
  return `${VERBS[kind]} ${cards.map(signOf).join(" ")}${kind === "take" ? " from the pile" : ""}`;
}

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
