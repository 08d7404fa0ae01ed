/** What the court wears and holds, in the coordinates of figures.js. */

import { at, beads, circle, edged, fill, group, line, mirrored, moved, star } from "./draw.js";
import { BLUE, BRASS, BRONZE, CLARET, INK, IVORY, SUIT } from "./inks.js";
import { pip } from "./pips.js";

const STEEL = "#dfe5ee";
export const LEAF = "#2c6e4e";

/** @type {(suit: string, points: string) => () => SVGElement} */
const crown = (suit, points) => () =>
  group(
    fill("M-11 19C-13 8 13 8 11 19Z"),
    edged(points, BRASS),
    edged("M-12 19.5H12L11.4 23.5H-11.4Z", BLUE),
    beads("M-9 21.5H9.1", IVORY, 1.5, 3),
    pip(suit, 0, 15.6, 5.2),
  );

/** @type {Record<string, () => SVGElement>} */
export const CROWNS = {
  S: crown("S", "M-12 20L-15 9-6.5 15 0 7.5 6.5 15 15 9 12 20Z"),
  H: crown("H", "M-12 20Q-12 14-16 10Q-8 17-6 12Q-2 12 0 7.5Q2 12 6 12Q8 17 16 10Q12 14 12 20Z"),
  D: crown("D", "M-12 20L-14.5 10H-10L-8.5 15H-5V10.5L0 7.5 5 10.5V15H8.5L10 10H14.5L12 20Z"),
  C: crown(
    "C",
    "M-12 20L-14 13A2.3 2.3 0 1 1-11.5 12Q-6 19-2 12A2.7 2.7 0 1 1 2 12Q6 19 11.5 12A2.3 2.3 0 1 1 14 13L12 20Z",
  ),
};

/** @type {(suit: string, points: string) => () => SVGElement} */
const tiara = (suit, points) => () =>
  group(
    edged(`M-11.5 23${points}Q0 17.5-11.5 23Z`, BRASS),
    line("M-11 23Q0 18 11 23", SUIT, 2.2),
    beads("M-11 23Q0 18 11 23", IVORY, 1.2, 2.83),
    pip(suit, 0, 15.4, 5.4),
  );

/** @type {Record<string, () => SVGElement>} */
export const TIARAS = {
  S: tiara("S", "L-15 15-9.5 17-9 10-4.5 13.5 0 7.5 4.5 13.5 9 10 9.5 17 15 15 11.5 23"),
  H: tiara("H", "C-17 16-11 12-6.5 15.5C-7 10-2 10 0 7.5C2 10 7 10 6.5 15.5C11 12 17 16 11.5 23"),
  D: tiara("D", "L-13 16-8 17.5 0 7.5 8 17.5 13 16 11.5 23"),
  C: tiara(
    "C",
    "A4 4 0 0 1-10.5 15.5A3.6 3.6 0 0 1-4.2 12A4.2 4.2 0 0 1 4.2 12A3.6 3.6 0 0 1 10.5 15.5A4 4 0 0 1 11.5 23",
  ),
};

/** @type {Record<string, string>} */
const CAPS = {
  S: "M-10 22C-11 9 10 8 12 22Z",
  H: "M-10 22C-21 16-10 10 1 11S19 18 12 22Z",
  D: "M-10 22L-13 11 12 14V22Z",
  C: "M-15 23L4 9Q11 13 12 22Z",
};

/** A jack's feathered cap. @type {(suit: string) => SVGElement} */
export const cap = (suit) =>
  group(
    fill(CAPS[suit]),
    edged("M4 21C3 11 11 6 21 9C18 10 19 12 16 13C16 16 13 16 12.5 18Q9 21 4 21Z", IVORY),
    line("M5 20Q9 12 17 9.6", BRONZE, 0.6),
    edged("M-11.5 20.5L12.5 21 13 25-10.5 24.5Z", BRASS),
    edged(circle(4.5, 22, 2.4), BLUE),
  );

export const jesterCap = () =>
  group(
    fill("M-7 27C-8 17-4 8 6 8.5C3 13 8 19 7 27Z"),
    mirrored(fill("M0 27C3 13 20 10 22 26C18 21 12 22 10.5 28Z", CLARET), edged(circle(22, 28, 2.4), BRASS)),
    edged(circle(8, 10, 2.4), BRASS),
    edged("M-11.5 26Q0 22.5 11.5 26V29.5Q0 26-11.5 29.5Z", BRASS),
  );

/** Something held upright in a fist, at the figure's side. @type {(...parts: SVGElement[]) => SVGElement} */
const held = (...parts) =>
  at(
    23,
    0,
    1,
    ...parts,
    edged("M-3.6 67H3.6L5 71H-5Z", IVORY),
    edged("M-1.5 60H1.5Q3.6 60 3.6 62V65Q3.6 67 1.5 67H-1.5Q-3.6 67-3.6 65V62Q-3.6 60-1.5 60Z", "#fce6cc"),
    line("M-3.4 62.4H0M-3.4 64.6H0", INK, 0.4),
  );

/** @type {(top: number) => SVGElement} */
const staff = (top) => edged(`M-.9 ${top}H.9V62H-.9Z`, BRASS, INK, 0.4);

/** @type {(top: number) => SVGElement} */
const sword = (top) =>
  group(
    edged(`M0 ${top}l2.4 6V57H-2.4V${top + 6}Z`, STEEL),
    line(`M0 ${top + 6}V56`, BLUE, 0.5),
    edged("M-5.6 55Q0 58 5.6 55V58Q0 61-5.6 58Z", BRASS),
  );

const stem = () => group(line("M0 33V61", LEAF, 1.2), fill("M0 48Q0 41 5.5 39Q5.5 46 0 48Z", LEAF));

/** @type {Record<string, () => SVGElement>} */
export const PROPS = {
  KS: () => held(sword(11)),
  KH: () =>
    held(
      staff(26),
      edged(circle(0, 26, 5.2), BRASS),
      pip("H", 0, 26.3, 6.4),
      edged("M0 15l2 3-2 3-2-3ZM-2.5 32h5v2h-5Z", BRASS),
    ),
  KD: () =>
    held(
      edged("M0 24Q3 24 4.5 20Q8 27 4.5 34Q3 30 0 30T-4.5 34Q-8 27-4.5 20Q-3 24 0 24Z", STEEL),
      staff(19),
      pip("D", 0, 16, 7),
    ),
  KC: () => held(staff(24), pip("C", 0, 21, 11), edged(circle(0, 29, 3), BRASS), line("M-3 29H3", INK, 0.5)),
  QS: () => held(staff(26), at(0, 23, 1, edged(star(8, 2.8, 6.2), BRASS), fill(circle(0, 0, 1.7)))),
  QH: () =>
    held(
      stem(),
      at(
        0,
        28,
        1,
        beads(circle(0, 0, 3), SUIT, 5.4, 3.77),
        line(circle(0, 0, 3), IVORY, 0.5),
        fill(circle(0, 0, 1.6), BRASS),
      ),
    ),
  QD: () =>
    held(
      staff(30),
      edged("M0 16C7 20 7 29 0 33C-7 29-7 20 0 16Z", STEEL, BRONZE, 1.5),
      line("M-2 25L1.5 21.5M-1 28L2.5 24.5", IVORY, 0.9),
    ),
  QC: () =>
    held(
      stem(),
      edged("M0 19Q5 26 0 33Q-5 26 0 19Z", BRASS),
      mirrored(fill("M0 34C0 28 2 24 5.5 22C5 27 6 33 0 34Z", BLUE)),
    ),
  JS: () =>
    held(
      edged("M0 30L5 26Q7.5 32 5 38L0 34-4.5 32Z", STEEL),
      staff(26),
      edged("M0 14L2.4 23 0 27-2.4 23Z", STEEL),
    ),
  JH: () =>
    held(
      staff(22),
      edged("M0 16C7 24 5 33 0 39C-5 33-7 24 0 16Z", LEAF),
      line("M0 21V39", BRASS),
      mirrored(line("M0 28L2.5 25M0 33L3 29.5", BRASS, 0.5)),
    ),
  JD: () => held(sword(22)),
  JC: () =>
    held(
      staff(22),
      edged("M0 14L4 25 0 23-4 25Z", STEEL),
      moved("translate(0 41)", mirrored(fill("M1 0L4 3V10L1 7Z"))),
    ),
};
