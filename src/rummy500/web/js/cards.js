// Names of cards. What may be played is the server's business.

/** @type {Record<string, string>} */
const RANK_NAMES = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
/** @type {Record<string, string>} */
export const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
export const SUIT_SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** @param {string} label */
export const faceOf = (label) => label.slice(0, 2);

/** @param {string} label */
export const isJoker = (label) => label.startsWith("JK");

/** "7 of hearts", "Joker as Queen". @param {string} label @returns {string} */
export function nameOf(label) {
  if (isJoker(label)) return label.length > 2 ? `Joker as ${nameOf(label.slice(3))}` : "Joker";
  const rank = RANK_NAMES[label[0]] ?? label[0];
  return label[1] ? `${rank} of ${SUIT_NAMES[label[1]]}` : rank;
}

/** "10♥", for a sentence that `prose` will draw. @param {string} label @returns {string} */
export function signOf(label) {
  if (isJoker(label)) return label.length > 2 ? `joker as ${signOf(label.slice(3))}` : "joker";
  return label[0].replace("T", "10") + (SUIT_SIGNS[label[1]] ?? "");
}

/** @param {string} card @param {string[]} cards */
export const copiesOf = (card, cards) => cards.filter((other) => other === card).length;

/** A key for each card that tells twins apart. @param {string[]} cards */
export const keysOf = (cards) =>
  cards.map((card, index) => `${card}#${copiesOf(card, cards.slice(0, index))}`);
