/** Lays out a card's face from the sprite's parts. */

import { at, bothEnds, circle, edged, fill, group, inset, line, use } from "./draw.js";
import { jesterHead } from "./figures.js";
import { BRASS, EDGE, IVORY, SUIT } from "./inks.js";
import { ace, pip, pipField } from "./pips.js";
import { CROWNS, TIARAS } from "./regalia.js";

/** A compact face is a full face's index, enlarged this much. */
const COMPACT = 1.34;
const SHIELD = "M-21-18Q-10-18 0-25Q10-18 21-18V-1Q21 17 0 27Q-21 17-21-1Z";

/** @type {(rank: string, suit: string) => SVGElement} */
const index = (rank, suit) => group(at(16.5, 5.5, 1, use(`rank-${rank}`)), pip(suit, 16.5, 51.5, 21));

/** A jester's cap in silhouette, 28 wide and 17 high. */
const capSign = () =>
  group(
    fill(
      "M-6.5 15Q-7.5 6.5-12 10.5C-12 2.5-5 2.5-2.5 9Q-3.5 0 6 1.5Q2 3.5 2.5 9C5 2.5 12 2.5 12 10.5Q7.5 6.5 6.5 15Z",
      IVORY,
    ),
    fill(circle(-12, 12.4, 2.2) + circle(7.2, 1.6, 1.9) + circle(12, 12.4, 2.2), BRASS),
    fill("M-7 14.5H7V17.5H-7Z", BRASS),
  );

/** The cap on a tab, over what the joker stands for. @type {(meaning: string) => SVGElement} */
function jokerIndex([rank, suit]) {
  const tab = fill(`M0 8Q0 0 8 0H31V${rank ? 13.5 : 26}q0 6-6 6H0Z`);
  if (!rank) return group(tab, at(15.8, 6.5, 1, capSign()), pip("star", 16.5, 49, 23));
  const meaning = group(at(16.5, 21.5, 0.74, use(`rank-${rank}`)), pip(suit ?? "star", 16.5, 54.6, 15.5));
  if (suit) meaning.setAttribute("class", `art-${suit}`);
  return group(tab, at(16, 1.6, 0.9, capSign()), meaning);
}

/** @type {(meaning: string, compact: boolean) => SVGElement[]} */
export function jokerFace(meaning, compact) {
  if (!compact) return [use("court-JK"), bothEnds(jokerIndex(meaning))];
  return [
    line(inset(1.5, 6.5), SUIT, 3),
    at(0, 0, COMPACT, jokerIndex(meaning)),
    at(69, 68, 1.03, jesterHead()),
  ];
}

/** @type {(rank: string, suit: string) => SVGElement} */
function compactPicture(rank, suit) {
  if (rank === "J") {
    return at(70, 105, 1, edged(SHIELD, SUIT, BRASS, 4), pip(suit, 0, 0, 25, IVORY));
  }
  const headwear = { K: CROWNS, Q: TIARAS }[rank];
  if (!headwear) return pip(suit, 69, 108, 48);
  return group(at(70, 60, 1.55, headwear[suit]()), pip(suit, 70, 116, 33));
}

/** @type {(rank: string, suit: string, compact: boolean) => SVGElement[]} */
export function naturalFace(rank, suit, compact) {
  if (compact) {
    // The body's hairline would vanish at this size, and overlapped cards would run together.
    const edge = line(inset(0.9, 7.1), EDGE, 1.8);
    return [edge, at(0, 0, COMPACT, index(rank, suit)), compactPicture(rank, suit)];
  }
  const corners = bothEnds(index(rank, suit));
  if ("JQK".includes(rank)) return [use(`court-${rank}${suit}`), corners];
  return [rank === "A" ? ace(suit) : pipField(rank, suit), corners];
}
