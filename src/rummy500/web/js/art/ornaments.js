/** The card back and the game's medallion. */

import {
  at,
  BRASS,
  BRONZE,
  beads,
  CLARET,
  CREAM,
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
import { pip } from "./pips.js";

const WINE = "#54091c";
const FELT = "#0f3d2e";

/** The curved diamonds left between touching circles, five across and eight down. */
function lattice() {
  const diamond = "a8 7.5 0 0 0 8 7.5a8 7.5 0 0 0-8 7.5a8 7.5 0 0 0-8-7.5a8 7.5 0 0 0 8-7.5Z";
  return Array.from(
    { length: 40 },
    (_, i) => `M${18 + 16 * (i % 5)} ${10 + 15 * Math.floor(i / 5)}${diamond}`,
  ).join("");
}

export function back() {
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

/** 100 across, about the origin. */
export function medallion() {
  const digits = ["5", "0", "0"].map((digit, i) => at((i - 1) * 24.5, 0, 1, use(`rank-${digit}`)));
  return group(
    beads(circle(0, 0, 45), BRASS, 9, (2 * Math.PI * 45) / 36),
    edged(circle(0, 0, 45), BRASS, BRONZE, 0.6),
    edged(circle(0, 0, 42), FELT, BRONZE, 1),
    line(rays(48, 12, 39), "#1c5a42", 1),
    line(circle(0, 0, 39), BRASS, 0.7),
    element("g", { color: "#f1d68d" }, at(0, -13.6, 0.85, ...digits)),
    pip("S", 0, -26.5, 15, BRASS),
    mirrored(fill("M9-20Q11-28 19-29Q17-22 9-20ZM12-18.6Q19-25 26-22Q20-17 12-18.6Z", BRASS)),
    pip("H", -13.5, 23.5, 9.5, BRASS),
    pip("C", 0, 26.5, 11.5, BRASS),
    pip("D", 13.5, 23.5, 10, BRASS),
  );
}
