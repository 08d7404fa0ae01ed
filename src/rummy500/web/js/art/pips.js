/** The suit signs, and how they are laid out on aces and number cards. */

import {
  at,
  BRASS,
  BRONZE,
  beads,
  bothEnds,
  circle,
  fill,
  group,
  IVORY,
  line,
  mirrored,
  moved,
  rays,
  SUIT,
  star,
  use,
} from "./draw.js";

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

/** Pip height, then the rows that hold a pair, then the rows that hold one. @type {Record<string, [number, number[], number[]]>} */
const LAYOUTS = {
  2: [32, [], [36, 104]],
  3: [29, [], [30, 70, 110]],
  4: [19, [32, 108], []],
  5: [19, [32, 108], [70]],
  6: [19, [30, 70, 110], []],
  7: [18, [27, 70, 113], [48.5]],
  8: [18, [27, 70, 113], [48.5, 91.5]],
  9: [17.5, [21, 52, 88, 119], [70]],
  T: [17, [20, 55, 85, 120], [37.5, 102.5]],
};

/** @type {(rank: string, suit: string) => SVGElement} */
export function pipField(rank, suit) {
  const [height, pairs, singles] = LAYOUTS[rank];
  const spread = height / 2 + 0.6;
  /** @type {(x: number, y: number) => SVGElement} */
  const place = (x, y) =>
    y > 70 ? moved("rotate(180 50 70)", pip(suit, x, 140 - y, height)) : pip(suit, x, y, height);
  return group(
    ...pairs.flatMap((y) => [place(50 - spread, y), place(50 + spread, y)]),
    ...singles.map((y) => place(50, y)),
  );
}

/** A brass fan and finial, above and below an ace's pip. */
function flourish() {
  const leaves = mirrored(
    fill("M1.5 0C2-6 5-11 10-13C10-7 6-3 1.5 0ZM3 1.5C6-2 10-4.5 15-4C12 0 8 1.5 3 1.5Z", BRASS),
  );
  const stem = group(fill("M0 0C-4-7-3-13 0-19C3-13 4-7 0 0Z", BRONZE), fill(circle(0, -23, 1.5), BRASS));
  return bothEnds(at(50, 37, 1, leaves, stem));
}

/** @type {(suit: string) => SVGElement} */
export function ace(suit) {
  const outline = (/** @type {number} */ scale, /** @type {number} */ y) =>
    at(0, y, scale, line(PIPS[suit], BRASS, 0.8 / scale));
  if (suit !== "S") {
    const centre = { H: -2, D: 0, C: -0.5 }[suit] ?? 0;
    const inlay = at(
      0,
      centre,
      1,
      fill(star(4, 2, 8), IVORY),
      moved("rotate(45)", fill(star(4, 1.5, 5), BRASS)),
    );
    return group(flourish(), at(50, 70, 1, outline(2.55, 0), pip(suit, 0, 0, 43), inlay));
  }
  const scrolls = mirrored(
    line("M0 8C2 0 14-2 15 6C15.5 11 8.5 12 8.5 7.5C8.5 5.5 11 5 11.5 7", BRASS, 1),
    fill("M1 1C2-4 5-7 9-7C8-3 5-1 1 1Z", BRASS),
  );
  const crown = group(
    fill("M-10 0L-13-13-6-7 0-17 6-7 13-13 10 0ZM-10 1.5H10V4H-10Z", BRASS),
    beads("M-13-15.5h.1M0-20h.1M13-15.5h.1", BRONZE, 3, 9),
  );
  return group(
    at(50, 33, 1, crown),
    at(
      50,
      103,
      1,
      moved("scale(1 -1)", mirrored(line("M0 0C6-8 15-7 15-2C15 1 10 1 10.5-2", BRASS, 1.2))),
      fill("M0 4L3.5 12 0 24-3.5 12Z", BRONZE),
    ),
    at(
      50,
      69,
      1,
      line(rays(1, 0, 0), BRASS),
      pip("S", 0, 0, 56),
      outline(2.4, -0.3),
      scrolls,
      fill("M0 2C-3-4-2.5-9 0-15C2.5-9 3-4 0 2Z", IVORY),
    ),
  );
}
