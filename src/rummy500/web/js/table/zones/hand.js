import { faceOf, nameOf } from "../../cards.js";
import { h, keyedChildren, setClasses, setProps } from "../../ui/dom.js";
import { CARD_SHAPE, drawFace, indexSize, setLengths, slot, spread } from "./spread.js";

/** @import { Plays } from "../plays.js" */
/** @import { Sitting } from "../sitting.js" */

const WIDEST_TILT_DEG = 4;
const NARROWEST_CARD_PX = 50;

/** @param {Sitting} sitting @param {Plays} plays */
export function handZone(sitting, plays) {
  const element = h("div", { class: "hand", role: "group", "aria-label": "Your hand" });
  const slotsFor = keyedChildren(element, (key) =>
    slot("button", `hand ${key}`, faceOf(key), { "data-key": key, onclick: () => plays.toggle(key) }),
  );

  /** @param {number} cardWidth */
  function draw(cardWidth) {
    const { keys } = sitting.hand;
    const { view } = sitting.table;
    const room = element.clientWidth;
    // Room is kept for the card to come, or a full row would split and join again every turn.
    const awaitsCard = view.turn !== sitting.table.seat || view.phase === "draw";
    const narrower = [0.9, 0.8].map((share) => Math.max(NARROWEST_CARD_PX, cardWidth * share));
    const planned = keys.length + Number(awaitsCard);
    const layouts = [cardWidth, ...narrower].map((width) => spread(planned, room, [width]));
    const { width, rows, stepFor } = layouts.reduce((best, next) => (next.rows < best.rows ? next : best));
    const perRow = Math.ceil(keys.length / rows);
    const step = stepFor(perRow);
    const lift = Math.max(10, width * 0.18);
    const rowStep = indexSize(width)[1] + lift;
    const sag = rows === 1 ? width * 0.07 : 0;
    setLengths(element, { w: width, lift, height: lift + (rows - 1) * rowStep + width * CARD_SHAPE + sag });

    const [owed] = view.turn === sitting.table.seat && view.owed ? sitting.keysFor([view.owed]) : [];
    const advised = sitting.keysFor(sitting.advice?.cards ?? []);
    slotsFor(keys).forEach((button, index) => {
      const key = keys[index];
      const [row, column] = [Math.floor(index / perRow), index % perRow];
      const inRow = Math.min(perRow, keys.length - row * perRow);
      const fromMiddle = (column - (inRow - 1) / 2) / Math.max(3, (inRow - 1) / 2);
      setLengths(button, {
        x: (room - width - step * (inRow - 1)) / 2 + column * step,
        y: lift + row * rowStep + sag * fromMiddle ** 2,
        across: column === inRow - 1 ? width : step,
        down: row === rows - 1 ? width * CARD_SHAPE : rowStep,
      });
      const marks = { owed: key === owed, new: sitting.fresh.has(key), suggested: advised.includes(key) };
      const notes = Object.entries(marks).flatMap(([mark, isOn]) => (isOn ? [mark] : []));
      setClasses(button, marks);
      setProps(button, {
        "--tilt": `${sag ? fromMiddle * WIDEST_TILT_DEG : 0}deg`,
        "aria-label": [nameOf(faceOf(key)), ...notes].join(", "),
        "aria-pressed": sitting.selected.has(key),
      });
      drawFace(button, width);
    });
  }

  return { element, draw };
}
