// Names of cards. What may be played is the server's business.

import { capitalised, say, sayIn } from "./language.js";

/** @type {Record<string, string>} */
const RANK_NAMES = { A: say("ace"), J: say("jack"), Q: say("queen"), K: say("king") };
/** @type {Record<string, string>} */
const SUIT_NAMES = { S: say("spades"), H: say("hearts"), D: say("diamonds"), C: say("clubs") };
/** @type {Record<string, string>} */
export const SUIT_SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** @param {string} label */
export const faceOf = (label) => label.slice(0, 2);

/** @param {string} label */
export const isJoker = (label) => label.startsWith("JK");

/** @param {string} label */
const rankOf = (label) => label[0].replace("T", "10");

/** @param {string} rank @param {string} suit its name */
function naturalName(rank, suit) {
  if (rank === "A") return say("ace of {suit}", { suit });
  if (rank === "J") return say("jack of {suit}", { suit });
  if (rank === "Q") return say("queen of {suit}", { suit });
  if (rank === "K") return say("king of {suit}", { suit });
  return say("{number} of {suit}", { number: rank, suit });
}

/** "7 of hearts", "Joker as Queen". @param {string} label @returns {string} */
export function nameOf(label) {
  if (isJoker(label))
    return capitalised(
      label.length > 2 ? say("joker as {card}", { card: nameOf(label.slice(3)) }) : say("joker"),
    );
  const rank = rankOf(label);
  return capitalised(label[1] ? naturalName(rank, SUIT_NAMES[label[1]]) : (RANK_NAMES[rank] ?? rank));
}

/** "10♥", for a sentence that `prose` will draw. @param {string} label @returns {string} */
export function signOf(label) {
  if (isJoker(label))
    return label.length > 2 ? say("joker as {card}", { card: signOf(label.slice(3)) }) : say("joker");
  return rankOf(label) + (SUIT_SIGNS[label[1]] ?? "");
}

/** "the 10♥". In many languages the article goes by the rank. @param {string} label */
export function theCard(label) {
  if (isJoker(label)) return say("the joker");
  const card = signOf(label);
  if (label[0] === "A") return sayIn("ace", "the {card}", { card });
  if (label[0] === "J") return sayIn("jack", "the {card}", { card });
  if (label[0] === "Q") return sayIn("queen", "the {card}", { card });
  if (label[0] === "K") return sayIn("king", "the {card}", { card });
  return sayIn("number", "the {card}", { card });
}

/** @param {string} card @param {string[]} cards */
export const copiesOf = (card, cards) => cards.filter((other) => other === card).length;

/** A key for each card that tells twins apart. @param {string[]} cards */
export const keysOf = (cards) =>
  cards.map((card, index) => `${card}#${copiesOf(card, cards.slice(0, index))}`);
