/** The suit signs, and how they are laid out on aces and number cards. */

import { at, beads, bothEnds, circle, edged, fill, group, line, mirrored, moved, star, use } from "./draw.js";
import { BRASS, BRONZE, CREAM, IVORY, SUIT } from "./inks.js";

/** Each is 20 high, about the origin. The star is the joker's sign. @type {Record<string, string>} */
export const PIPS = {
  S: `M0-10C2.4-6 9-2.6 9 2.5C9 7.2 3.4 8.4 .9 4.6C1.1 7 1.9 8.8 3.6 10H-3.6
      C-1.9 8.8-1.1 7-.9 4.6C-3.4 8.4-9 7.2-9 2.5C-9-2.6-2.4-6 0-10Z`,
  H: `M0 10C-2.6 5.2-9.4 1-9.4-4.3C-9.4-10.4-1.7-11.4 0-5.4
      C1.7-11.4 9.4-10.4 9.4-4.3C9.4 1 2.6 5.2 0 10Z`,
  D: "M0-10.4Q3.6-4.6 8.4 0Q3.6 4.6 0 10.4Q-3.6 4.6-8.4 0Q-3.6-4.6 0-10.4Z",
  C: `M-2.2-1.6A4.5 4.5 0 1 1 2.2-1.6A4.5 4.5 0 1 1 .9 3.8C1 6.8 1.9 8.8 3.6 10H-3.6
      C-1.9 8.8-1 6.8-.9 3.8A4.5 4.5 0 1 1-2.2-1.6Z`,
  star: star(5, 4.6, 10.4),
};

/** @type {(suit: string, x: number, y: number, height: number, colour?: string) => SVGElement} */
export const pip = (suit, x, y, height, colour = SUIT) =>
  use(`pip-${suit}`, { transform: `translate(${x} ${y}) scale(${height / 20})`, fill: colour });

/** Sets the pips apart from the indices, so that they can be counted. */
const PANEL = "M38 5H62Q62 10 67.5 10V130Q62 130 62 135H38Q38 130 32.5 130V10Q38 10 38 5Z";

/** Pip height, then the rows that hold a pair, then the rows that hold one. @type {Record<string, [number, number[], number[]]>} */
const LAYOUTS = {
  2: [27, [], [34, 106]],
  3: [27, [], [30, 70, 110]],
  4: [17, [28, 112], []],
  5: [17, [28, 112], [70]],
  6: [17, [28, 70, 112], []],
  7: [17, [26, 70, 114], [48]],
  8: [17, [26, 70, 114], [48, 92]],
  9: [16.5, [22, 52, 88, 118], [70]],
  T: [16.5, [21, 57, 83, 119], [39, 101]],
};

/** @type {(rank: string, suit: string) => SVGElement} */
export function pipField(rank, suit) {
  const [height, pairs, singles] = LAYOUTS[rank];
  /** @type {(x: number, y: number) => SVGElement} */
  const place = (x, y) =>
    y > 70 ? moved("rotate(180 50 70)", pip(suit, x, 140 - y, height)) : pip(suit, x, y, height);
  return group(
    edged(PANEL, CREAM, BRASS, 0.7),
    ...pairs.flatMap((y) => [place(41.6, y), place(58.4, y)]),
    ...singles.map((y) => place(50, y)),
  );
}

/** A brass fan and finial, rising from `y`. @param {number} y */
function flourish(y) {
  const leaves = mirrored(
    fill("M1.5 0C2-6 5-11 10-13C10-7 6-3 1.5 0ZM3 1.5C6-2 10-4.5 15-4C12 0 8 1.5 3 1.5Z", BRASS),
  );
  const stem = group(fill("M0 0C-4-7-3-13 0-19C3-13 4-7 0 0Z", BRONZE), fill(circle(0, -23, 1.5), BRASS));
  return at(50, y, 1, leaves, stem);
}

/** A large pip in a brass keyline. @type {(suit: string, scale: number) => SVGElement} */
const haloed = (suit, scale) =>
  at(0, 0, scale, line(PIPS[suit], BRASS, 2.4), line(PIPS[suit], IVORY, 1.6), fill(PIPS[suit]));

function aceOfSpades() {
  const crown = group(
    fill("M-10 0L-13-13-6-7 0-17 6-7 13-13 10 0ZM-10 1.5H10V4H-10Z", BRASS),
    fill(circle(-13.5, -15.5, 1.5) + circle(0, -20, 1.5) + circle(13.5, -15.5, 1.5), BRONZE),
    beads("M-6-2.6H6.1", IVORY, 2, 6),
  );
  const inlay = mirrored(
    line("M0 8C2 0 14-2 15 6C15.5 11 8.5 12 8.5 7.5C8.5 5.5 11 5 11.5 7M0 8V21", BRASS, 1),
    fill("M1 1C2-4 5-7 9-7C8-3 5-1 1 1Z", BRASS),
    fill("M0 2C-3-4-2.5-9 0-15Z", IVORY),
  );
  const scroll = mirrored(line("M0 4C4-5 16-6 16 1C16 5 10 5 10.5 1", BRASS, 1.2));
  return group(
    at(50, 29, 0.95, crown),
    at(50, 65, 1, haloed("S", 2.4), at(0, 0, 1.05, inlay)),
    at(50, 99, 1, scroll),
    moved("rotate(180 50 70)", flourish(34)),
  );
}

/** @type {(suit: string) => SVGElement} */
export function ace(suit) {
  if (suit === "S") return aceOfSpades();
  const inlay = group(moved("rotate(45)", fill(star(4, 1.8, 5.5), BRASS)), fill(star(4, 1.8, 8), IVORY));
  // A heart is widest at the top, so it sits lower to clear the index.
  const y = suit === "H" ? 73 : 70;
  return group(
    bothEnds(flourish(40)),
    at(50, y, 1, haloed(suit, 2.05), at(0, suit === "H" ? -1 : 0, 1, inlay)),
  );
}
