// A still picture of the table.

import { cardBack } from "../art/index.js";
import { faceOf } from "../cards.js";
import { listed, say, sayCount } from "../language.js";
import { session } from "../session.js";
import { sorted } from "../table/input/sorting.js";
import { h, setClasses } from "../ui/dom.js";
import { cardStrip } from "../ui/pictures.js";

/** @import { Meld } from "../types.js" */
/** @import { Board, Outline } from "./types.js" */

/** @typedef {{name: string, cards: string[], size: number, note: string}} Holder `cards` are those face up */

/**
 * The cards to pick out.
 * @typedef {object} Marks
 * @property {string[]} [cards] in the hand of `seat`, or in `meld`
 * @property {number} [seat]
 * @property {number | null} [meld] from 1
 * @property {number} [pile] how many from the top
 * @property {boolean} [stock]
 */

/** @type {Record<string, string>} */
const SIDES = { partner: say("Partner"), rival: say("Rival") };

/** Marks each of the cards once, so that a twin stays unmarked. @param {string[]} cards */
function oneOfEach(cards) {
  const left = [...cards];
  return (/** @type {string} */ card) => left.includes(card) && left.splice(left.indexOf(card), 1).length > 0;
}

/** @param {number} count */
function backs(count) {
  const cards = Array.from({ length: count }, () =>
    h("span", { class: "strip-card" }, h("span", { class: "card" }, cardBack())),
  );
  return h(
    "span",
    {
      class: "strip backs",
      role: "img",
      "aria-label": sayCount("{count} card face down", "{count} cards face down", { count }),
    },
    cards,
  );
}

/** @param {Holder} holder @param {string} side @param {boolean} onTurn @param {string[]} marked */
function holding({ name, cards, size, note }, side, onTurn, marked) {
  const shown =
    cards.length > 0 &&
    cardStrip(sorted(cards, session.settings.sort === "rank" ? "rank" : "suit"), {
      marked: oneOfEach(marked.map(faceOf)),
    });
  return h(
    "div",
    { class: onTurn ? "still-seat on-turn" : "still-seat" },
    h(
      "p",
      {},
      h("bdi", {}, name),
      side && h("span", { class: `side ${side}` }, SIDES[side]),
      // Translators: read out after the name of the player whose turn it is.
      onTurn && h("span", { class: "unseen" }, " ", say("to play")),
      " ",
      h("small", {}, note),
    ),
    h(
      "div",
      {},
      size > cards.length && backs(size - cards.length),
      shown,
      !size && h("small", {}, say("No cards left")),
    ),
  );
}

/** @param {Meld} meld @param {Holder[]} holders @param {number} seat @param {string[]} marked */
function meldPicture({ cards, by }, holders, seat, marked) {
  const initial = (/** @type {number} */ owner) => (owner === seat ? "" : [...holders[owner].name][0]);
  const strip = cardStrip(cards, { marked: oneOfEach(marked), captions: holders[2] && by.map(initial) });
  for (const [index, owner] of by.entries()) setClasses(strip.children[index], { own: owner === seat });
  const names = listed([...new Set(by)].map((owner) => holders[owner].name));
  // Translators: a meld, and who put its cards down.
  strip.ariaLabel = say("{cards}, by {names}", {
    cards: String(strip.ariaLabel).replaceAll(" ()", ""),
    names,
  });
  return strip;
}

/** @param {Board} board @param {Holder[]} holders @param {Outline} outline whose seat is at the bottom @param {Marks} marks */
export function positionPicture(board, holders, { seat, partners }, marks) {
  const { cards = [], pile = 0 } = marks;
  /** @param {number} at */
  const sideOf = (at) => (!partners || at === seat ? "" : at % 2 === seat % 2 ? "partner" : "rival");
  /** @param {number} at */
  const place = (at) => holding(holders[at], sideOf(at), board.turn === at, marks.seat === at ? cards : []);
  const others = holders.slice(1).map((_, step) => place((seat + 1 + step) % holders.length));
  const melds = board.melds.map((meld, index) =>
    meldPicture(meld, holders, seat, marks.meld === index + 1 ? cards : []),
  );
  const stock = h(
    "span",
    {
      class: marks.stock ? "still-stock marked" : "still-stock",
      role: "img",
      "aria-label": say("Stock of {number}", { number: board.stock_size }),
    },
    h("span", { class: "card" }, board.stock_size > 0 && cardBack()),
    h("b", {}, board.stock_size),
  );
  const spread = cardStrip(board.pile, { marked: (_, index) => index >= board.pile.length - pile });
  spread.ariaLabel = say("Discard pile: {cards}", { cards: String(spread.ariaLabel) });
  return h(
    "div",
    { class: "still" },
    h("div", { class: others[1] ? "still-others several" : "still-others" }, others),
    h("div", { class: "still-melds" }, melds.length ? melds : h("small", {}, say("No melds yet"))),
    h("div", { class: "still-middle" }, stock, spread),
    place(seat),
  );
}
