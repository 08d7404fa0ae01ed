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
const ONE_ROW_PX = 66;
/** How much of a covered card shows, where that costs no further row. */
const ROOMY_SHARE = 0.56;
/** In the tight form, whose corners would look odd if they were any larger. */
const WIDEST_TIGHT_PX = 40;

/** A meld's lengths. The tight form shows only each card's corner. @param {number} w a card's width @param {boolean} isTagged @param {boolean} isTight */
function lengthsFor(w, isTagged, isTight) {
  const [step, corner] = indexSize(w);
  const foot = isTagged ? Math.max(16, Math.round(w * 0.24)) : 9;
  return isTight
    ? { w, step: step + 0.5, last: step + 0.5, tall: corner, padding: 2, gap: 5, foot: isTagged ? 13 : 7 }
    : { w, step, last: w, tall: w * CARD_SHAPE, padding: 4, gap: Math.round(w * 0.3 - 6), foot };
}

/** The height of the melds' rows; endless if one is too long. @param {Meld[]} melds @param {number} room @param {ReturnType<typeof lengthsFor>} lengths */
function heightOf(melds, room, { step, last, tall, padding, gap, foot }) {
  let [rows, used] = [1, 0];
  for (const meld of melds) {
    const length = (meld.cards.length - 1) * step + last + 2 * padding;
    if (length > room) return Number.POSITIVE_INFINITY;
    if (used + length > room) [rows, used] = [rows + 1, 0];
    used += length + gap;
  }
  return rows * (tall + padding + foot + gap / 2) - gap / 2;
}

/**
 * The widest cards that fit above the bubble. The melds stay where they are unless it would cover them.
 * @param {Dealt} table @param {HTMLElement} area @param {number} widest @param {number} bubble its height @param {boolean} isRoomy
 */
function fit({ view: { melds }, seats }, area, widest, bubble, isRoomy) {
  const bottom = Math.max(0, Math.min(bubble, area.offsetHeight - ONE_ROW_PX));
  const [room, height] = [area.offsetWidth - 4, area.offsetHeight - 4 - bottom];
  /** @param {number} w @param {boolean} isTight */
  function largest(w, isTight) {
    let lengths = lengthsFor(Math.round(w), seats.length > 2, isTight);
    while (lengths.w > NARROWEST_CARD_PX && heightOf(melds, room, lengths) > height)
      lengths = lengthsFor(lengths.w - 1, seats.length > 2, isTight);
    return lengths;
  }
  const whole = largest(widest, false);
  const tight = heightOf(melds, room, whole) > height;
  const lengths = tight ? largest(WIDEST_TIGHT_PX, true) : whole;
  const spare = height - heightOf(melds, room, lengths);
  const opened = { ...lengths, step: lengths.w * ROOMY_SHARE };
  const opens = isRoomy && !tight && heightOf(melds, room, opened) <= heightOf(melds, room, lengths);
  const top = Math.max(0, Math.min(bottom, spare));
  return { lengths: { ...(opens ? opened : lengths), top, bottom }, tight, scrolls: spare < 0 };
}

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
    const { lengths, tight, scrolls } = fit(table, element, widest, bubble, isRoomy);
    const width = lengths.w;
    setLengths(element, lengths);
    setClasses(element, { bare: !melds.length, tight, scrolls });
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

  /** Whether even the narrowest whole cards would need more room than there is. */
  const isCramped = () => fit(state.table, element, NARROWEST_CARD_PX, 0, false).tight;

  /** What the tight form needs to show every meld. */
  function leastHeight() {
    const lengths = lengthsFor(NARROWEST_CARD_PX + 4, state.table.seats.length > 2, true);
    return heightOf(state.table.view.melds, element.offsetWidth - 4, lengths) + 5;
  }

  /** @param {number} bubble its height */
  const hasRoomAbove = (bubble) =>
    element.offsetHeight - bubble >= (state.table.view.melds.length && ONE_ROW_PX);

  return { element, draw, isCramped, leastHeight, hasRoomAbove };
}
