// A replayed hand in words. `prose` draws the cards that these sentences name.

import { listed, say, sayCount } from "../language.js";
import { figure, signed } from "../numbers.js";
import { onTheTable } from "./words.js";

/** @import { HandResult, Viewing } from "./types.js" */

/** How the hand on show ended, and the game if that did too. @param {Viewing} viewing @param {HandResult} hand */
export function ending({ players, unnamed, hands, resigned }, hand) {
  const isYou = (/** @type {number[]} */ seats) => seats.length === 1 && unnamed[seats[0]];
  const named = (/** @type {number[]} */ seats) => ({
    names: listed(seats.map((seat) => players[seat])),
    count: seats.length,
  });
  /** @type {Record<string, string>} */
  const causes = {
    out: unnamed[hand.by] ? say("You went out.") : say("{name} went out.", { name: players[hand.by] }),
    stock: say("The stock ran out."),
    stalemate: say("It was a stalemate."),
  };
  const gaveUp = resigned.length > 0 && hand === hands.at(-1);
  const isWon = hand.ending && hand.winners.length > 0;
  const sentences = [
    hand.ending ? causes[hand.ending] : say("The record stops here."),
    gaveUp &&
      (isYou(resigned)
        ? say("You resigned.")
        : sayCount("{names} resigned.", "{names} resigned.", named(resigned))),
    isWon &&
      (isYou(hand.winners)
        ? say("You won the game.")
        : sayCount("{names} won the game.", "{names} won the game.", named(hand.winners))),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A seat's points so far, or its score once the hand is over. @param {Viewing} viewing @param {HandResult} hand @param {number} step @param {number} seat */
export function standing({ positions }, { scores, totals }, step, seat) {
  const { table_points } = positions[step];
  if (!scores || !totals || step < positions.length - 1) return onTheTable(table_points[seat]);
  return say("{score} · total {total}", { score: signed(scores[seat]), total: figure(totals[seat]) });
}
