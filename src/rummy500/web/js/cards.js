// Cards as the page handles them. Their names come from the host, and so does what may be played.

import { capitalised, say } from "./language.js";

/** @type {Record<string, string>} */
export const SUIT_SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** For each face, its name and its sign with an article; for each rank, its name. @type {Record<string, string[]>} */
let words = {};

/** @param {typeof words} given */
export function useCardWords(given) {
  words = given;
}

/** @param {string} label */
export const faceOf = (label) => label.slice(0, 2);

/** @param {string} label */
export const isJoker = (label) => label.startsWith("JK");

/** "7 of hearts", "Joker as Queen". @param {string} label @returns {string} */
export const nameOf = (label) =>
  capitalised(label.length > 2 ? say("joker as {card}", { card: nameOf(label.slice(3)) }) : words[label][0]);

/** "the 10♥", for a sentence that `prose` will draw. @param {string} face */
export const theCard = (face) => words[face][1];

/** @param {string} card @param {string[]} cards */
export const copiesOf = (card, cards) => cards.filter((other) => other === card).length;

/** A key for each card that tells twins apart. @param {string[]} cards */
export const keysOf = (cards) =>
  cards.map((card, index) => `${card}#${copiesOf(card, cards.slice(0, index))}`);
