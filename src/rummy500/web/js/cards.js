// Names and order of cards. What may be played is the server's business.

const RANKS = "A23456789TJQK";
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

/** A key for each card that tells twins apart. @param {string[]} cards */
export function keysOf(cards) {
  return cards.map((card, index) => `${card}#${cards.slice(0, index).filter((c) => c === card).length}`);
}

/** The suits held, in an order that alternates colours wherever it can. @param {string[]} cards */
function suitOrder(cards) {
  const held = (/** @type {string} */ suits) => [...suits].filter((s) => cards.some((card) => card[1] === s));
  const [black, red] = [held("SC"), held("HD")];
  const [first, second] = red.length > black.length ? [red, black] : [black, red];
  return [first[0], second[0], first[1], second[1]];
}

/** @param {string[]} cards @param {"suit" | "rank"} by */
export function sorted(cards, by) {
  const suits = by === "suit" ? suitOrder(cards) : [..."SHCD"];
  /** An ace sits by the king when the hand leans that way. @param {string} card */
  const rankOf = (card) => {
    const near = (/** @type {string} */ ranks) => [...ranks].filter((r) => cards.includes(r + card[1])).length;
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

/** The hand in the player's own order, with cards that came since at the end. @param {string[]} hand @param {string[]} order */
export function inOrder(hand, order) {
  const rest = [...hand];
  const kept = order.filter((card) => rest.includes(card) && rest.splice(rest.indexOf(card), 1));
  return [...kept, ...rest];
}
