/** Lays out a card's face from the sprite's parts. */

import { at, bothEnds, fill, group, IVORY, inset, line, SUIT, use } from "./draw.js";
import { jesterHead } from "./figures.js";
import { ace, pip, pipField } from "./pips.js";
import { CROWNS, cap, jesterCap, TIARAS } from "./regalia.js";

/** A compact face is a full face's index, enlarged this much. */
const COMPACT = 1.34;

/** @type {(rank: string, suit: string) => SVGElement} */
const index = (rank, suit) => group(at(16.5, 5.5, 1, use(`rank-${rank}`)), pip(suit, 16.5, 51.5, 21));

/** A jester's cap on a tab, over what the joker stands for. @type {(meaning: string) => SVGElement} */
function jokerIndex([rank, suit]) {
  const tab = fill(`M0 8Q0 0 8 0H31V${rank ? 12 : 26}q0 6-6 6H0Z`);
  if (!rank) {
    return group(tab, at(15.8, 4, 0.6, jesterCap(IVORY, IVORY)), pip("star", 16.5, 49, 23));
  }
  const meaning = group(at(16.5, 20, 0.78, use(`rank-${rank}`)), pip(suit ?? "star", 16.5, 54.8, 15.5));
  if (suit) meaning.setAttribute("class", `art-${suit}`);
  return group(tab, at(16, -1.4, 0.56, jesterCap(IVORY, IVORY)), meaning);
}

/** @type {(meaning: string, compact: boolean) => SVGElement[]} */
export function jokerFace(meaning, compact) {
  if (!compact) return [use("court-JK"), bothEnds(jokerIndex(meaning))];
  return [
    line(inset(1.5, 6.5), SUIT, 3),
    at(0, 0, COMPACT, jokerIndex(meaning)),
    at(67, 66, 1.08, jesterHead()),
  ];
}

/** @type {(rank: string, suit: string) => SVGElement} */
function compactPicture(rank, suit) {
  const headwear = { K: CROWNS[suit], Q: TIARAS[suit], J: () => at(-2, 0, 1, cap(suit)) }[rank];
  if (!headwear) return pip(suit, 69, 108, 48);
  return group(at(69, 58, 1.6, headwear()), pip(suit, 69, 116, 33));
}

/** @type {(rank: string, suit: string, compact: boolean) => SVGElement[]} */
export function naturalFace(rank, suit, compact) {
  if (compact) return [at(0, 0, COMPACT, index(rank, suit)), compactPicture(rank, suit)];
  const corners = bothEnds(index(rank, suit));
  if ("JQK".includes(rank)) return [use(`court-${rank}${suit}`), corners];
  return [rank === "A" ? ace(suit) : pipField(rank, suit), corners];
}
