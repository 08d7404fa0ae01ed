// The table's own zones, showing a position that nobody plays: in a replay, or beside a mistake.

import { faceOf, keysOf } from "../cards.js";
import { session } from "../session.js";
import { h, setClasses } from "../ui/dom.js";
import { sorted } from "./input/sorting.js";
import { TableState } from "./state.js";
import { handZone } from "./zones/hand.js";
import { meldsZone } from "./zones/melds.js";
import { pilesZone } from "./zones/piles.js";
import { ownZone, seatsZone } from "./zones/seats.js";
import { setLengths } from "./zones/spread.js";

/** @import { Advice, TableEvent, View } from "../types.js" */
/** @import { Outline } from "../history/types.js" */

/** @typedef {{advice?: Advice, event?: TableEvent | null, faceUp?: string[][]}} Shown the move to pick out, and every hand if they are open */

/** Every tap on it does nothing. @type {any} */
export const NO_PLAYS = new Proxy({}, { get: () => () => {} });
const MELD_ROW_PX = 72;
const MOST_WHOLE_ROWS = 2;
const MOST_SEATS_SHOWN = 4;

/** @param {string[]} cards */
const inOrder = (cards) => sorted(cards, session.settings.sort === "rank" ? "rank" : "suit");

/** @param {Pick<Outline, "players" | "seat" | "partners" | "unnamed">} outline whose seat is at the bottom @param {boolean} [brief] leaves out a large table's seats that bear on nothing */
export function stillTable({ players, seat, partners, unnamed }, brief = false) {
  const seats = players.map((name) => ({ name }));
  // As under the cover, people go by their names.
  const table = { mode: "custom", seat, seats, shared: true, cover: !unnamed[seat], rules: { partners } };
  /** @type {any} */
  const state = { table, selected: new Set(), keysFor: TableState.prototype.keysFor };
  const [others, own] = [seatsZone(state, () => {}), ownZone(state)];
  const [melds, piles] = [meldsZone(state, NO_PLAYS, NO_PLAYS), pilesZone(state, NO_PLAYS)];
  const hand = handZone(state, NO_PLAYS);
  const element = h(
    "div",
    { class: `still${brief && players.length > MOST_SEATS_SHOWN ? " hand-first" : ""}` },
    h("div", { class: "seats" }, others.buttons),
    h("div", { class: "centre" }, melds.element, piles.element),
    h("div", { class: "lower" }, hand.element, own.element),
  );

  function draw() {
    const room = element.clientWidth;
    if (!room || !state.table.view) return;
    const width = Math.max(48, Math.min(100, room * 0.15, innerHeight * 0.08));
    const length = state.table.view.melds.flatMap((/** @type {any} */ { cards }) => [...cards, 0, 0]).length;
    const [least, rows] = [melds.leastHeight(), Math.ceil((length * 16) / room)];
    setLengths(element, { least, melds: rows > MOST_WHOLE_ROWS ? least : MELD_ROW_PX * rows });
    if (brief && players.length > MOST_SEATS_SHOWN) leaveOutSeats();
    others.draw();
    own.draw();
    hand.draw(width, width * 2.6);
    piles.draw(width * 0.8, false, melds.isCramped);
    melds.draw(width * 0.9, 0, false);
    for (const meld of melds.element.querySelectorAll(".meld"))
      setClasses(meld, { fits: meld.getAttribute("data-number") === String(state.table.event?.meld) });
    for (const button of element.querySelectorAll("button")) button.tabIndex = -1;
    showWhatMatters();
  }

  /** All but the next to play, and those who are about to go out or have picked something up. */
  function leaveOutSeats() {
    const { known, hand_sizes } = state.table.view;
    for (const [index, button] of others.buttons.entries()) {
      const other = (seat + 1 + index) % players.length;
      button.hidden = index > 0 && !known[other].length && hand_sizes[other] > 2;
      // With every hand face up, that leaves the one who has just played.
      if (state.table.face_up) button.hidden = other !== state.table.event?.seat;
    }
  }

  /** Where the picture scrolls: the pile and the hand, unless a meld above them has just changed. */
  function showWhatMatters() {
    const frame = /** @type {HTMLElement} */ (element.parentElement);
    if (!frame.classList.contains("replay-board")) return;
    frame.scrollTop = frame.scrollHeight;
    const changed = element.querySelector(".meld.fits")?.getBoundingClientRect();
    if (changed) frame.scrollTop -= Math.max(0, frame.getBoundingClientRect().top - changed.top);
  }

  /** @param {Partial<View> & {hand: string[]}} view @param {Shown} shown */
  function show(view, { advice, event, faceUp }) {
    const known = faceUp?.map(inOrder) ?? view.known;
    state.table = {
      ...table,
      view: { ...view, known },
      event,
      face_up: Boolean(faceUp),
      number: view.hand_sizes,
    };
    Object.assign(state, { advice, hand: { keys: keysOf(inOrder(view.hand)), gaps: [] }, fresh: new Set() });
    const hasCome = event?.seat === seat && ["draw", "take"].includes(event.kind);
    state.fresh = new Set(hasCome ? state.keysFor(event.cards.map(faceOf)) : []);
    state.armed = Number(event?.kind === "discard");
    queueMicrotask(draw); // by when it is on the page
  }

  new ResizeObserver(() => requestAnimationFrame(draw)).observe(element);
  return { element, show };
}
