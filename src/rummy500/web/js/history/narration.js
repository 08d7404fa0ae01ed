// The end of a replayed hand in words.

import { listed, say, sayCount } from "../language.js";

/** @import { HandResult, Viewing } from "./types.js" */

/** @param {{you: boolean, others: {names: string, count: number}}} winners */
function victory({ you, others }) {
  if (!others.count) return you && say("You won the game.");
  // Translators: {names} is the reader's partner.
  if (you) return say("You won the game with {names}.", others);
  return sayCount("{names} won the game.", "{names} won the game.", others);
}

/** How the hand on show ended, and the game if that did too. @param {Viewing} viewing @param {HandResult} hand */
export function ending({ players, unnamed, hands, resigned }, hand) {
  /** "You" needs its own verb, so it is never one of a list. @param {number[]} seats */
  function group(seats) {
    const names = seats.filter((seat) => !unnamed[seat]).map((seat) => players[seat]);
    return { you: names.length < seats.length, others: { names: listed(names), count: names.length } };
  }
  /** @type {Record<string, string>} */
  const causes = {
    out: unnamed[hand.by] ? say("You went out.") : say("{name} went out.", { name: players[hand.by] }),
    stock: say("The stock ran out."),
    stalemate: say("It was a stalemate."),
  };
  const leavers = group(hand === hands.at(-1) ? resigned : []);
  const sentences = [
    hand.ending ? causes[hand.ending] : say("The record stops here."),
    leavers.you && say("You resigned."),
    leavers.others.count && sayCount("{names} resigned.", "{names} resigned.", leavers.others),
    hand.ending && victory(group(hand.winners)),
  ];
  return sentences.filter(Boolean).join(" ");
}
