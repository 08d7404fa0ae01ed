/** The card backs, the game's medallion and the winner's wreath. */

import {
  at,
  beads,
  bothEnds,
  circle,
  edged,
  element,
  fill,
  group,
  inset,
  line,
  mirrored,
  moved,
  rays,
  star,
  use,
} from "./draw.js";
import { BLUE, BRASS, BRONZE, CLARET, CREAM, INK } from "./inks.js";
import { pip } from "./pips.js";

const WINE = "#54091c";
const NIGHT = "#13254d";
const AMBER = "#e3ac45";
const GOLD = "#f1d68d";
const FELT = "#0f3d2e";

/** The curved diamonds left between touching circles, five across and eight down. */
function lattice() {
  const diamond = "a8 7.5 0 0 0 8 7.5a8 7.5 0 0 0-8 7.5a8 7.5 0 0 0-8-7.5a8 7.5 0 0 0 8-7.5Z";
  return Array.from(
    { length: 40 },
    (_, i) => `M${18 + 16 * (i % 5)} ${10 + 15 * Math.floor(i / 5)}${diamond}`,
  ).join("");
}

function latticeBack() {
  const studs = Array.from({ length: 8 }, (_, row) => `M18 ${17.5 + 15 * row}h65`).join("");
  const spades = [0, 90, 180, 270].map((angle) => moved(`rotate(${angle})`, pip("S", 0, -9, 11, BRASS)));
  return group(
    use("body"),
    fill(inset(4.5, 4.5), CLARET),
    edged(lattice(), WINE, BRASS, 0.55),
    beads(studs, CREAM, 2.2, 16),
    line(inset(10, 0), BRASS, 0.6),
    line(inset(7.6, 2), BRASS, 1.2),
    at(
      50,
      70,
      1,
      edged("M0-43Q12-18 35 0Q12 18 0 43Q-12 18-35 0Q-12-18 0-43Z", CLARET, BRASS, 1.4),
      fill("M0-35L3-27 0-23-3-27ZM0 35L3 27 0 23-3 27Z", BRASS),
      edged(circle(0, 0, 20), WINE, BRASS, 2),
      line(circle(0, 0, 17), BRASS, 0.5),
      ...spades,
      moved("rotate(45)", fill(star(4, 1.4, 13), CREAM)),
    ),
  );
}

/** A compass rose in a night sky. */
function compassBack() {
  const stars = [
    [22, 22, 5],
    [50, 19, 3],
    [78, 22, 5],
    [17, 42, 2.4],
    [83, 42, 2.4],
    [35, 31, 2],
    [65, 31, 2],
  ];
  const dial = [line(rays(72, 26, 30), BRASS, 0.6), line(circle(0, 0, 30) + circle(0, 0, 26), BRASS, 0.8)];
  return group(
    use("body"),
    fill(inset(4.5, 4.5), BLUE),
    edged(inset(8, 2), NIGHT, BRASS, 1.2),
    bothEnds(...stars.map(([x, y, size]) => at(x, y, 1, fill(star(4, size / 3.4, size), CREAM)))),
    at(
      50,
      70,
      1,
      fill(circle(0, 0, 30), BLUE),
      ...dial,
      moved("rotate(45)", fill(star(4, 6, 25), CREAM)),
      edged(star(4, 8, 39), BRASS, NIGHT, 0.8),
      ...[0, 90, 180, 270].map((angle) => moved(`rotate(${angle})`, fill("M0 0V-39L5.66-5.66Z", BRONZE))),
      edged(circle(0, 0, 3.4), CREAM, NIGHT, 0.8),
    ),
  );
}

/** Rows of fans, from each end to the middle. */
function fansBack() {
  const fan = (/** @type {number} */ x, /** @type {number} */ y) =>
    at(
      x,
      y,
      1,
      edged(circle(0, 0, 10), AMBER, INK, 0.9),
      line(circle(0, 0, 6.6) + circle(0, 0, 3.2), INK, 0.6),
    );
  const rows = Array.from({ length: 7 }, (_, row) =>
    Array.from({ length: 4 - (row % 2) }, (_, place) =>
      fan(20 + 20 * place + 10 * (row % 2), 20 + 7.5 * row),
    ),
  );
  return group(
    use("body"),
    fill(inset(4.5, 4.5), INK),
    line(inset(7.4, 2), BRASS, 1),
    bothEnds(...rows.flat()),
    edged("M8 63H92V77H8Z", INK, BRASS, 1),
    beads("M14 70H87", CREAM, 2.2, 6),
    at(
      50,
      70,
      1,
      edged(circle(0, 0, 15), INK, BRASS, 1.6),
      fill(star(12, 6.5, 12), BRASS),
      fill(circle(0, 0, 4), INK),
    ),
  );
}

/** By the values of the setting `back`. */
export const BACKS = { lattice: latticeBack, compass: compassBack, fans: fansBack };

/** Two laurel branches round the medallion, 160 across. */
export function wreath() {
  const leaves = Array.from({ length: 9 }, (_, step) =>
    moved(
      `rotate(${-12 - step * 14.5}) translate(0 60) scale(${1.1 - step * 0.035})`,
      edged("M0 0Q6-11 19-9Q13 1 0 0Z", BRASS, BRONZE),
      edged("M0 0Q9 10 21 5Q12-3 0 0Z", GOLD, BRONZE),
    ),
  );
  return mirrored(line("M-9 66Q0 60 12.5 58.7A60 60 0 0 0 47-37", BRONZE, 1.8), ...leaves);
}

/** 100 across, about the origin. */
export function medallion() {
  const digits = ["5", "0", "0"].map((digit, i) => at((i - 1) * 24.5, 0, 1, use(`rank-${digit}`)));
  return group(
    beads(circle(0, 0, 45), BRASS, 9, (2 * Math.PI * 45) / 36),
    edged(circle(0, 0, 45), BRASS, BRONZE, 0.6),
    edged(circle(0, 0, 42), FELT, BRONZE, 1),
    line(rays(48, 12, 39), "#1c5a42", 1),
    line(circle(0, 0, 39), BRASS, 0.7),
    element("g", { color: GOLD }, at(0, -13.6, 0.85, ...digits)),
    pip("S", 0, -26.5, 15, BRASS),
    mirrored(fill("M9-20Q11-28 19-29Q17-22 9-20ZM12-18.6Q19-25 26-22Q20-17 12-18.6Z", BRASS)),
    pip("H", -13.5, 23.5, 9.5, BRASS),
    pip("C", 0, 26.5, 11.5, BRASS),
    pip("D", 13.5, 23.5, 10, BRASS),
  );
}
