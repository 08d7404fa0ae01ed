import { emblem } from "../../art/index.js";
import { keysOf, nameOf } from "../../cards.js";
import { capitalised, say } from "../../language.js";
import { h, keyedChildren, refill, setClasses, setProps } from "../../ui/dom.js";
import { scrollCues } from "../../ui/scrolling.js";
import { isYou, tagOf } from "../words.js";
import { CARD_SHAPE, drawFace, indexSize, setLengths, slot } from "./spread.js";

/** @import { Dealt, Meld } from "../../types.js" */
/** @import { Calls } from "../features/calls/calls.js" */
/** @import { Plays } from "../input/plays.js" */
/** @import { TableState } from "../state.js" */

const NARROWEST_CARD_PX = 30;
const PADDING_PX = 4;
const ONE_ROW_PX = 66;
/** How much of a covered card shows, where that costs no further row. */
const ROOMY_SHARE = 0.56;

/** @param {number} cardWidth */
const gapFor = (cardWidth) => Math.round(cardWidth * 0.3 - 6);

/** The height of the melds' rows; endless if one is too long. @param {Meld[]} melds @param {number} room @param {number} width @param {number} foot */
function heightOf(melds, room, width, foot, step = indexSize(width)[0]) {
  const gap = gapFor(width);
  let [rows, used] = [1, 0];
  for (const meld of melds) {
    const length = (meld.cards.length - 1) * step + width + 2 * PADDING_PX;
    if (length > room) return Number.POSITIVE_INFINITY;
    if (used + length > room) [rows, used] = [rows + 1, 0];
    used += length + gap;
  }
  return rows * (width * CARD_SHAPE + PADDING_PX + foot + gap / 2) - gap / 2;
}

/**
 * The widest cards that fit above the bubble. The melds stay where they are unless it would cover them.
 * @param {Meld[]} melds @param {HTMLElement} area @param {number} widest @param {number} foot @param {number} bubble its height
 * @param {boolean} isRoomy
 */
function fit(melds, area, widest, foot, bubble, isRoomy) {
  const bottom = Math.max(0, Math.min(bubble, area.offsetHeight - ONE_ROW_PX));
  const [room, height] = [area.offsetWidth - 4, area.offsetHeight - 4 - bottom];
  let width = Math.round(widest);
  while (width > NARROWEST_CARD_PX && heightOf(melds, room, width, foot) > height) width--;
  const spare = height - heightOf(melds, room, width, foot);
  const opens =
    isRoomy && heightOf(melds, room, width, foot, width * ROOMY_SHARE) <= heightOf(melds, room, width, foot);
  const step = opens ? width * ROOMY_SHARE : indexSize(width)[0];
  return { w: width, step, top: Math.max(0, Math.min(bottom, spare)), bottom, scrolls: spare < 0 };
}

/** Room for the marks of who played each card. @param {Dealt} table */
const footFor = ({ seats }) => (seats.length > 2 ? 16 : 9);

/** @param {Dealt} table @param {Meld} meld */
function describe(table, { cards, by }) {
  const players = [...new Set(by)].map((seat) => {
    const own = cards.filter((_, index) => by[index] === seat);
    const blanks = { name: table.seats[seat].name, cards: own.map(nameOf).join(", ") };
    if (own.length === cards.length)
      return isYou(table, seat) ? say("You played all") : say("{name} played all", blanks);
    return isYou(table, seat) ? say("You played {cards}", blanks) : say("{name} played {cards}", blanks);
  });
  return `${cards.map(nameOf).join(", ")}. ${players.join(". ")}`;
}

/** @param {TableState} state @param {Plays} plays @param {Calls} calls */
export function meldsZone(state, plays, calls) {
  const press = (/** @type {number} */ number) => (state.mayCall ? calls.pick(number) : plays.layOff(number));
  const list = h("div", { class: "melds", role: "group", "aria-label": say("Melds") });
  const { cues, reveal } = scrollCues(list);
  const element = h("div", { class: "meld-area" }, emblem(), list, cues);
  const buttonsFor = keyedChildren(list, (number) =>
    h("button", { class: "meld", "data-number": number, onclick: () => press(Number(number)) }),
  );

  /** @param {Meld} meld @param {number} number */
  const slotsOf = ({ cards, by }, number) =>
    keysOf(cards).map((key, index) => {
      const { table } = state;
      const card = slot("span", `meld ${number} ${key}`, cards[index]);
      if (by[index] === table.seat) card.append(h("span", { class: "own" }));
      else if (table.seats.length > 2) {
        card.append(h("span", { class: `tag seat-${by[index]}`, "data-tag": tagOf(table, by[index]) }));
      }
      return card;
    });

  /** @param {number} widest @param {number} bubble the height of what floats at the area's foot @param {boolean} isRoomy */
  function draw(widest, bubble, isRoomy) {
    const { table, advice, preview } = state;
    const { melds } = table.view;
    const foot = footFor(table);
    const { scrolls, ...place } = fit(melds, element, widest, foot, bubble, isRoomy);
    const width = place.w;
    setLengths(element, {
      ...place,
      gap: gapFor(width),
      padding: PADDING_PX,
      foot,
    });
    setClasses(element, { bare: !melds.length, scrolls });
    buttonsFor(melds.map((_, index) => String(index + 1))).forEach((button, index) => {
      const fits = preview?.layoffs[index]?.plays.length;
      const suggested = advice?.kind !== "take" && advice?.number === index + 1;
      refill(button, [melds[index], table.seat], () => slotsOf(melds[index], index + 1));
      for (const card of button.children) drawFace(/** @type {HTMLElement} */ (card), width);
      setClasses(button, { fits, suggested });
      const label = [
        describe(table, melds[index]),
        fits && say("Your selection fits"),
        suggested && capitalised(say("suggested")),
      ];
      setProps(button, {
        "aria-label": label.filter(Boolean).join(". "),
        "aria-disabled": !state.canAct && !state.mayCall,
      });
    });
    const changed = table.event?.meld ? list.children[table.event.meld - 1] : null;
    const wanted = list.querySelector(".fits") ?? list.querySelector(".suggested") ?? changed;
    reveal(wanted, [table.number, wanted?.getAttribute("data-number")]);
  }

  /** Whether even the narrowest cards would need more room than there is. */
  const isCramped = () =>
    fit(state.table.view.melds, element, NARROWEST_CARD_PX, footFor(state.table), 0, false).scrolls;

  /** @param {number} bubble its height */
  const hasRoomAbove = (bubble) =>
    element.offsetHeight - bubble >= (state.table.view.melds.length && ONE_ROW_PX);

  return { element, draw, isCramped, hasRoomAbove };
}
