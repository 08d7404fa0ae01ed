// Names of cards. What may be played is the server's business.

import { say, sayIn } from "./language.js";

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

/** "7 of hearts", "Joker as Queen". @param {string} label @returns {string} */
export function nameOf(label) {
  if (isJoker(label))
    return label.length > 2 ? say("Joker as {card}", { card: nameOf(label.slice(3)) }) : say("Joker");
  /** @type {Record<string, string>} */
  const names = { A: say("Ace"), J: say("Jack"), Q: say("Queen"), K: say("King") };
  const rank = names[label[0]] ?? rankOf(label);
  // Translators: a card's name, as in "Queen of hearts".
  return label[1] ? say("{rank} of {suit}", { rank, suit: SUIT_NAMES[label[1]] }) : rank;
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
