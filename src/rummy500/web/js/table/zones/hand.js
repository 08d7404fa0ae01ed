import { faceOf, nameOf } from "../../cards.js";
import { say, sayIn } from "../../language.js";
import { h, keyedChildren, setClasses, setProps } from "../../ui/dom.js";
import { isFloating } from "../words.js";
import { CARD_SHAPE, drawFace, indexSize, setLengths, slot, spread } from "./spread.js";

/** @import { Plays } from "../input/plays.js" */
/** @import { TableState } from "../state.js" */

const FLOATING = say("You are floating. Only a discard goes out.");
const MARK_NAMES = {
  // Translators: said of a card that was taken from the pile and must be played.
  owed: say("owed"),
  // Translators: said of a card that came into the hand this turn.
  new: say("new"),
  suggested: say("suggested"),
};
// Translators: a tiny tag on a card that must be played.
const OWED_TAG = sayIn("tag", "Play");
const WIDEST_TILT_DEG = 4;
const NARROWEST_CARD_PX = 48;
/** The felt that shows between melds, as a share of a card. */
const GAP_SHARE = 0.16;

/**
 * One row of cards that are nearly full size, or a little less for gaps; or else the largest cards whose rows are not too tall.
 * @param {number} count @param {number} room @param {number} cardWidth @param {number} tallest
 */
function chooseLayout(count, room, cardWidth, tallest, gaps = 0) {
  const layouts = [1, 0.9, 0.8, 0.72, 0.64].map((share) => {
    const widths = [Math.max(NARROWEST_CARD_PX, cardWidth * share)];
    const cardsAGap = (widths[0] * (1 + GAP_SHARE)) / spread(1, room, widths, "hand").tightest - 1;
    const layout = spread(count + Math.round(gaps * cardsAGap), room, widths, "hand");
    const { width, rows } = layout;
    const lift = Math.max(10, width * (rows === 1 ? 0.22 : 0.16));
    const rowStep = indexSize(width, "hand")[1] + lift;
    const sag = rows === 1 ? width * 0.07 : 0;
    return { ...layout, lift, rowStep, sag, height: lift + (rows - 1) * rowStep + width * CARD_SHAPE + sag };
  });
  return (
    layouts.slice(0, gaps ? 3 : 2).find(({ rows }) => rows === 1) ??
    layouts.find(({ height }) => height <= tallest) ??
    layouts.reduce((best, next) => (next.height < best.height ? next : best))
  );
}

/**
 * The left edges of a centred row. The cards close up to make room for its gaps.
 * @param {boolean[]} hasGap before each card @param {number} room @param {number} width @param {number} usual step @param {number} tightest
 */
function edgesOf(hasGap, room, width, usual, tightest) {
  const gaps = hasGap.slice(1).filter(Boolean).length;
  const [plain, open] = [hasGap.length - 1 - gaps, width * (1 + GAP_SHARE)];
  const step = Math.max(tightest, Math.min(usual, (room - width - gaps * open) / (plain || 1)));
  const across = Math.min(open, (room - width - plain * step) / (gaps || 1));
  let x = (room - width - plain * step - gaps * across) / 2;
  return hasGap.map((isApart, column) => {
    if (column) x += isApart ? across : step;
    return x;
  });
}

/** @param {TableState} state @param {Plays} plays */
export function handZone(state, plays) {
  const element = h("div", { class: "hand", role: "group", "aria-label": say("Your hand") });
  const slotsFor = keyedChildren(element, (key) =>
    slot("button", `hand ${key}`, faceOf(key), { "data-key": key, onclick: () => plays.toggle(key) }),
  );

  /** @param {number} cardWidth @param {number} tallest */
  function draw(cardWidth, tallest) {
    const { keys, gaps } = state.hand;
    const { view } = state.table;
    const room = element.clientWidth;
    // Room is kept for the card to come, or a full row would split and join again every turn.
    const awaitsCard = view.turn !== state.table.seat || view.phase === "draw";
    const layout = chooseLayout(keys.length + Number(awaitsCard), room, cardWidth, tallest, gaps.length);
    const { width, rows, tightest, stepFor, lift, rowStep, sag, height } = layout;
    const perRow = Math.ceil(keys.length / rows);
    const hasGap = keys.map((_, index) => gaps.includes(index));
    const edges = Array.from({ length: rows }, (_, row) =>
      edgesOf(hasGap.slice(row * perRow, (row + 1) * perRow), room, width, stepFor(perRow), tightest),
    );
    // A row of narrower cards keeps the usual height, so that the pile above it stays where it is.
    const slack = Math.max(0, chooseLayout(1, room, cardWidth, tallest).height - height);
    setLengths(element, { w: width, lift, height: height + slack });

    setProps(element, { "data-note": isFloating(state.table, state.table.seat) && FLOATING });

    const [owed] = view.turn === state.table.seat && view.owed ? state.keysFor([view.owed]) : [];
    const advised = state.keysFor(state.advice?.kind === "rummy" ? [] : (state.advice?.cards ?? []));
    slotsFor(keys).forEach((button, index) => {
      const key = keys[index];
      const [row, column] = [Math.floor(index / perRow), index % perRow];
      const inRow = Math.min(perRow, keys.length - row * perRow);
      const fromMiddle = (column - (inRow - 1) / 2) / Math.max(3, (inRow - 1) / 2);
      setLengths(button, {
        x: edges[row][column],
        y: slack / 2 + lift + row * rowStep + sag * fromMiddle ** 2,
        across: Math.min(width, (edges[row][column + 1] ?? room + width) - edges[row][column]),
        down: row === rows - 1 ? width * CARD_SHAPE : rowStep,
      });
      /** @type {Record<string, boolean>} */
      const marks = { owed: key === owed, new: state.fresh.has(key), suggested: advised.includes(key) };
      const notes = Object.entries(MARK_NAMES).flatMap(([mark, name]) => (marks[mark] ? [name] : []));
      setClasses(button, marks);
      setProps(button, {
        "--tilt": `${sag ? fromMiddle * WIDEST_TILT_DEG : 0}deg`,
        "aria-label": [nameOf(faceOf(key)), ...notes].join(", "),
        "data-note": marks.owed && OWED_TAG,
        "aria-pressed": state.selected.has(key),
      });
      drawFace(button, width, "hand");
    });
  }

  return { element, draw };
}
