// A small line chart. Everything is placed in percentages, so it fits any width and its text keeps its size.

import { h, svg } from "../ui/dom.js";

/** @import { Child } from "../ui/dom.js" */

const MOST_STEPS = 5;
const MARGIN_PERCENT = 2.5;

/** Round numbers that span the values and zero. @param {number[]} values */
function ticksFor(values) {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const least = Math.max(5, (high - low) / (MOST_STEPS - 1));
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((size) => size * power >= least) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/** The room that a numbered dot needs on the smallest chart, in percent. */
const BADGE = { across: 8, down: 15 };

/**
 * How far down each numbered dot is drawn: in its place, or else as near as it covers no other.
 * @param {{x: number, y: number}[]} places in percent; the last keeps its own
 */
export function keptApart(places) {
  /** @type {typeof places} */
  const drawn = [];
  for (const { x, y } of [...places].reverse()) {
    const near = drawn.filter((other) => Math.abs(other.x - x) < BADGE.across);
    const isFree = (/** @type {number} */ at) => near.every((other) => Math.abs(other.y - at) >= BADGE.down);
    const free = Array.from({ length: 101 }, (_, at) => at).filter(isFree);
    const [nearest = y] = isFree(y) ? [] : free.sort((a, b) => Math.abs(a - y) - Math.abs(b - y));
    drawn.unshift({ x, y: nearest });
  }
  return drawn.map(({ y }) => y);
}

/**
 * @typedef {object} Plot places are indexes into `line`
 * @property {string} description the whole chart in a sentence or two, for those who cannot see it
 * @property {(number | null)[]} line null where it has not begun
 * @property {(value: number) => string} spell a value on the axis
 * @property {{at: number, value: number, kind: string, label?: string}[]} dots
 * @property {{at: number, text: string, anchor?: "start" | "end"}[]} labels under the chart
 * @property {number[]} [dividers]
 * @property {boolean} [shaded] between the line and zero
 */

/** @param {Plot} plot @param {Child} key */
export function chart({ description, line, spell, dots, labels, dividers = [], shaded }, key) {
  const ticks = ticksFor([...line.map(Number), ...dots.map((dot) => dot.value)]);
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const across = (/** @type {number} */ at) =>
    line.length > 1 ? MARGIN_PERCENT + (at / (line.length - 1)) * (100 - 2 * MARGIN_PERCENT) : 50;
  const down = (/** @type {number} */ value) => ((high - value) / (high - low)) * 100;
  const points = line
    .flatMap((value, at) => (value === null ? [] : `${across(at)},${down(value)}`))
    .join(" ");

  /** A band of the chart, stretched to fit, that hides what lies outside it. @param {number} top @param {number} bottom @param {SVGElement} shape */
  const band = (top, bottom, shape) => {
    const [height, viewBox] = [`${bottom - top}%`, `0 ${top} 100 ${bottom - top}`];
    return bottom > top && svg("svg", { y: `${top}%`, height, viewBox, preserveAspectRatio: "none" }, shape);
  };
  /** @param {string} kind */
  const area = (kind) =>
    svg("polygon", {
      class: kind,
      points: `${across(0)},${down(0)} ${points} ${across(line.length - 1)},${down(0)}`,
    });

  const grid = ticks.flatMap((tick) => {
    const y = `${down(tick)}%`;
    return [
      svg("line", { class: tick ? "grid" : "zero", x1: 0, x2: "100%", y1: y, y2: y }),
      svg("text", { x: -7, y, dy: "0.35em", "text-anchor": "end" }, spell(tick)),
    ];
  });
  const numbered = dots.filter(({ label }) => label);
  const heights = keptApart(numbered.map(({ at, value }) => ({ x: across(at), y: down(value) })));
  const stems = numbered.map(({ at, value }, index) => {
    const x = `${across(at)}%`;
    return svg("line", { class: "stem", x1: x, x2: x, y1: `${down(value)}%`, y2: `${heights[index]}%` });
  });
  const marks = dots.flatMap((dot) => {
    const { at, value, kind, label } = dot;
    const [x, y] = [`${across(at)}%`, `${heights[numbered.indexOf(dot)] ?? down(value)}%`];
    return [
      svg("circle", { class: kind, cx: x, cy: y, r: label ? 9 : line.length > 30 ? 3 : 4 }),
      label && svg("text", { class: "numeral", x, y, dy: "0.35em", "text-anchor": "middle" }, label),
    ];
  });
  const picture = svg(
    "svg",
    { role: "img", "aria-label": description },
    grid,
    dividers.map((at) =>
      svg("line", { class: "grid", x1: `${across(at)}%`, x2: `${across(at)}%`, y2: "100%" }),
    ),
    shaded && [band(0, down(0), area("ahead")), band(down(0), 100, area("behind"))],
    band(-5, 105, svg("polyline", { points })),
    stems,
    marks,
    labels.map(({ at, text, anchor = "middle" }) =>
      svg("text", { x: `${across(at)}%`, y: "100%", dy: 21, "text-anchor": anchor }, text),
    ),
  );
  return h("div", { class: "past-chart" }, h("div", {}, picture), key);
}
