// Ways to order a hand.

import { isJoker } from "../../cards.js";

/** @typedef {"suit" | "rank"} SortBy */

const RANKS = "A23456789TJQK";

/** @param {string} card @param {SortBy} by */
const groupOf = (card, by) => (isJoker(card) ? "JK" : card[by === "suit" ? 1 : 0]);

/** The suits held, in an order that alternates colours wherever it can. @param {string[]} cards */
function suitOrder(cards) {
  const held = (/** @type {string} */ suits) => [...suits].filter((s) => cards.some((card) => card[1] === s));
  const [black, red] = [held("SC"), held("HD")];
  const [first, second] = red.length > black.length ? [red, black] : [black, red];
  return [first[0], second[0], first[1], second[1]];
}

/** @param {string[]} cards @param {SortBy} by */
export function sorted(cards, by) {
  const suits = by === "suit" ? suitOrder(cards) : [..."SHCD"];
  /** An ace sits by the king when the hand leans that way. @param {string} card */
  const rankOf = (card) => {
    const near = (/** @type {string} */ ranks) =>
      [...ranks].filter((r) => cards.includes(r + card[1])).length;
    return by === "suit" && card[0] === "A" && near("QK") > near("23") ? 13 : RANKS.indexOf(card[0]);
  };
  /** @param {string} card */
  const place = (card) => {
    if (isJoker(card)) return 999;
    const suit = suits.indexOf(card[1]);
    return by === "suit" ? suit * 20 + rankOf(card) : rankOf(card) * 20 + suit;
  };
  return [...cards].sort((a, b) => place(a) - place(b));
}

/** Whether each suit, or each rank, lies together. @param {string[]} cards @param {SortBy} by */
export function isGrouped(cards, by) {
  const groups = cards.map((card) => groupOf(card, by));
  return groups.every((group, index) => groups[index - 1] === group || groups.indexOf(group) === index);
}

/** The cards with one more, beside its kin; the others keep their order. @param {string[]} cards @param {string} card @param {SortBy} by */
function withCard(cards, card, by) {
  const ideal = sorted([...cards, card], by);
  const place = ideal.lastIndexOf(card);
  const [before, after] = [ideal[place - 1], ideal[place + 1]];
  /** @param {string | undefined} one @param {string | undefined} other */
  const akin = (one, other) => one && other && groupOf(one, by) === groupOf(other, by);
  let index = cards.map((held) => akin(held, before)).lastIndexOf(true) + 1;
  if (akin(card, before)) index = cards.lastIndexOf(before) + 1;
  else if (akin(card, after)) index = cards.indexOf(after);
  return [...cards.slice(0, index), card, ...cards.slice(index)];
}

/**
 * New cards join their kin in a tidy hand, and go at the end of any other.
 * @param {string[]} placed @param {string[]} newcomers @param {string[]} shown the hand as last seen @param {SortBy} by
 */
export function withNewcomers(placed, newcomers, shown, by) {
  if (!isGrouped(placed, by)) return [...placed, ...newcomers];
  const ideal = sorted([...placed, ...newcomers], by);
  const staying = inOrder(placed, shown).placed;
  if (`${inOrder(staying, ideal).placed}` === `${staying}`) return ideal;
  return newcomers.reduce((cards, card) => withCard(cards, card, by), placed);
}

/** Splits a hand into the cards that `order` places, in that order, and the rest. @param {string[]} hand @param {string[]} order */
export function inOrder(hand, order) {
  const rest = [...hand];
  const placed = order.filter((card) => rest.includes(card) && rest.splice(rest.indexOf(card), 1));
  return { placed, rest };
}

/** Whether the hand begins with these melds. @param {string[]} cards @param {string[][]} melds */
export const leadsWith = (cards, melds) => melds.flat().every((card, index) => cards[index] === card);

/** The melds, then the other cards by suit. @param {string[]} cards @param {string[][]} melds @param {string[]} loose whose order is to last */
export function byMelds(cards, melds, loose = []) {
  const { placed, rest } = inOrder(inOrder(cards, melds.flat()).rest, loose);
  return [...melds.flat(), ...(rest.length ? withNewcomers(placed, rest, loose, "suit") : placed)];
}

/** The places that have a gap before them: at each end of a meld that lies together. @param {string[]} cards @param {string[][]} melds */
export function gapsIn(cards, melds) {
  const [free, gaps] = [[...cards], /** @type {Set<number>} */ (new Set())];
  for (const meld of melds) {
    const start = free.findIndex(
      (_, index) => !inOrder(meld, free.slice(index, index + meld.length)).rest.length,
    );
    if (start < 0) continue;
    free.fill("", start, start + meld.length);
    gaps.add(start).add(start + meld.length);
  }
  return [...gaps].filter((place) => place > 0 && place < cards.length);
}
