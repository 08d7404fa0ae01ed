// The stock, and the discard pile spread out beside it.

import { cardBack } from "../../art/index.js";
import { faceOf, keysOf, nameOf } from "../../cards.js";
import { capitalised, say } from "../../language.js";
import { cardCount } from "../../numbers.js";
import { h, keyedChildren, setClasses, setProps } from "../../ui/dom.js";
import { scrollCues } from "../../ui/scrolling.js";
import { CARD_SHAPE, drawFace, setLengths, slot, spread } from "./spread.js";

/** @import { Plays } from "../input/plays.js" */
/** @import { TableState } from "../state.js" */

const NARROWEST_CARD_PX = 34;
/** Of its usual size, where the melds need the room. */
const YIELDING_SHARE = 0.74;
const EASY_STEP_PX = 32;
/** How much of a covered card shows, if there is room. */
const SHOWN = { roomy: 0.62, tight: 0.46 };
/** Between rows, for a raised card above and a dot below. */
const ROW_GAP_PX = 15;

/** @param {TableState} state @param {Plays} plays */
export function pilesZone(state, plays) {
  const count = h("span", { class: "count" });
  const stock = h(
    "button",
    { class: "stock", "data-anchor": "stock", onclick: () => plays.draw() },
    h("span", { class: "card" }, cardBack()),
    count,
  );
  const cards = h("div", { class: "pile-cards" });
  const pile = h("div", { class: "pile", role: "group", "aria-label": say("Discard pile") }, cards);
  const { cues, reveal } = scrollCues(pile, cards);
  const element = h("div", { class: "piles" }, stock, pile, cues);
  const slotsFor = keyedChildren(cards, (key) => slot("button", `pile ${key}`, faceOf(key)));
  pile.addEventListener("click", ({ target }) => {
    const index = [...cards.children].findIndex((card) => card.contains(/** @type {Node} */ (target)));
    plays.pressPile(index < 0 ? 0 : cards.childElementCount - index);
  });

  function drawStock() {
    const size = state.table.view.stock_size;
    const suggested = state.advice?.kind === "draw";
    // Translators: said of the stock.
    const empty = say("empty");
    count.textContent = size ? String(size) : capitalised(empty);
    const label = [say("Stock"), size ? cardCount(size) : empty, suggested && say("suggested")];
    setClasses(stock, { empty: !size, ready: state.isDrawing, suggested });
    setProps(stock, {
      "--depth": Math.min(4, Math.ceil(size / 8)),
      "aria-label": label.filter(Boolean).join(", "),
      "aria-disabled": !state.canAct,
    });
  }

  /** @param {number} cardWidth @param {number} shown */
  function drawPile(cardWidth, shown) {
    const { view, options } = state.table;
    const widths = [1, 0.8, 0.6].map((share) => Math.max(NARROWEST_CARD_PX, cardWidth * share));
    const { width, rows, most, stepFor } = spread(
      view.pile.length,
      cards.clientWidth,
      widths,
      "table",
      !plays.isIdle,
    );
    const perRow = rows > 1 ? most : view.pile.length;
    const step = Math.min(stepFor(perRow), Math.max(EASY_STEP_PX, width * shown));
    const rowStep = width * CARD_SHAPE + ROW_GAP_PX;
    setLengths(cards, { w: width, height: rows * rowStep - ROW_GAP_PX });
    setClasses(pile, { inviting: state.isPlaying && state.selected.size === 1 && !view.owed });

    setClasses(pile, { fitting: pile.scrollHeight <= pile.clientHeight + 1 });

    const { advice } = state;
    slotsFor(keysOf(view.pile)).forEach((button, index) => {
      const depth = view.pile.length - index;
      const take = state.isDrawing ? options?.takes[index] : null;
      const suggested = advice?.kind === "take" && advice.number === depth;
      const column = index % perRow;
      setLengths(button, {
        x: column * step,
        y: Math.floor(index / perRow) * rowStep,
        across: depth === 1 || column === perRow - 1 ? width : step,
        down: width * CARD_SHAPE,
      });
      setClasses(button, {
        takeable: take && !take.why && !take.veiled,
        barred: take?.why,
        coming: depth <= state.armed,
        suggested,
      });
      const notes = [
        // Translators: where a card lies in the discard pile.
        depth === 1 ? say("top") : say("{depth} deep", { depth }),
        take && !take.veiled && (take.why ? say("cannot be taken") : say("can be taken")),
        suggested && say("suggested"),
      ];
      const label = [nameOf(view.pile[index]), ...notes].filter(Boolean).join(", ");
      setProps(button, { "aria-label": label, "aria-disabled": !state.canAct });
      drawFace(button, width);
    });
  }

  /** @param {number} cardWidth @param {number} shown */
  function drawAt(cardWidth, shown) {
    const wanted = cardWidth * (2.4 + shown * state.table.view.pile.length);
    setLengths(element, { w: Math.round(cardWidth), wanted });
    drawStock();
    drawPile(cardWidth, shown);
  }

  /** @param {number} cardWidth @param {boolean} isRoomy @param {() => boolean} isInTheWay asked once it is drawn */
  function draw(cardWidth, isRoomy, isInTheWay) {
    const shown = isRoomy ? SHOWN.roomy : SHOWN.tight;
    drawAt(cardWidth, shown);
    if (isInTheWay()) drawAt(cardWidth * YIELDING_SHARE, shown);
    const suggested = cards.querySelector(".suggested");
    reveal(suggested ?? cards.lastElementChild, [cards.childElementCount, Boolean(suggested)]);
  }

  return { element, draw };
}
