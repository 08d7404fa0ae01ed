import { faceOf, nameOf } from "../../cards.js";
import { h, keyedChildren, setClasses, setProps } from "../../ui/dom.js";
import { isFloating } from "../words.js";
import { CARD_SHAPE, drawFace, indexSize, setLengths, slot, spread } from "./spread.js";

/** @import { Plays } from "../plays.js" */
/** @import { TableState } from "../state.js" */

const FLOATING = "You are floating. Only a discard goes out.";
const WIDEST_TILT_DEG = 4;
const NARROWEST_CARD_PX = 48;

/**
 * One row of cards that are nearly full size; or else the largest cards whose rows are not too tall.
 * @param {number} count @param {number} room @param {number} cardWidth @param {number} tallest
 */
function chooseLayout(count, room, cardWidth, tallest) {
  const layouts = [1, 0.9, 0.8, 0.72, 0.64].map((share) => {
    const layout = spread(count, room, [Math.max(NARROWEST_CARD_PX, cardWidth * share)], "hand");
    const { width, rows } = layout;
    const lift = Math.max(10, width * (rows === 1 ? 0.22 : 0.16));
    const rowStep = indexSize(width, "hand")[1] + lift;
    const sag = rows === 1 ? width * 0.07 : 0;
    return { ...layout, lift, rowStep, sag, height: lift + (rows - 1) * rowStep + width * CARD_SHAPE + sag };
  });
  return (
    layouts.slice(0, 2).find(({ rows }) => rows === 1) ??
    layouts.find(({ height }) => height <= tallest) ??
    layouts.reduce((best, next) => (next.height < best.height ? next : best))
  );
}

/** @param {TableState} state @param {Plays} plays */
export function handZone(state, plays) {
  const element = h("div", { class: "hand", role: "group", "aria-label": "Your hand" });
  const slotsFor = keyedChildren(element, (key) =>
    slot("button", `hand ${key}`, faceOf(key), { "data-key": key, onclick: () => plays.toggle(key) }),
  );

  /** @param {number} cardWidth @param {number} tallest */
  function draw(cardWidth, tallest) {
    const { keys } = state.hand;
    const { view } = state.table;
    const room = element.clientWidth;
    // Room is kept for the card to come, or a full row would split and join again every turn.
    const awaitsCard = view.turn !== state.table.seat || view.phase === "draw";
    const layout = chooseLayout(keys.length + Number(awaitsCard), room, cardWidth, tallest);
    const { width, rows, stepFor, lift, rowStep, sag, height } = layout;
    const perRow = Math.ceil(keys.length / rows);
    const step = stepFor(perRow);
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
        x: (room - width - step * (inRow - 1)) / 2 + column * step,
        y: slack / 2 + lift + row * rowStep + sag * fromMiddle ** 2,
        across: column === inRow - 1 ? width : step,
        down: row === rows - 1 ? width * CARD_SHAPE : rowStep,
      });
      const marks = { owed: key === owed, new: state.fresh.has(key), suggested: advised.includes(key) };
      const notes = Object.entries(marks).flatMap(([mark, isOn]) => (isOn ? [mark] : []));
      setClasses(button, marks);
      setProps(button, {
        "--tilt": `${sag ? fromMiddle * WIDEST_TILT_DEG : 0}deg`,
        "aria-label": [nameOf(faceOf(key)), ...notes].join(", "),
        "aria-pressed": state.selected.has(key),
      });
      drawFace(button, width, "hand");
    });
  }

  return { element, draw };
}
