/** The court's people, as busts centred on x = 0 that reach from y = 7 to the card's waist. */

import { at, beads, circle, edged, fill, group, line, mirrored, moved } from "./draw.js";
import { BLUE, BRASS, BRONZE, CLARET, INK, IVORY, SUIT } from "./inks.js";
import { pip } from "./pips.js";
import { CROWNS, cap, jesterCap, PROPS, TIARAS } from "./regalia.js";

export const SKIN = "#fce6cc";
export const SHADE = "#f0c9a4";
export const BLUSH = "#f0a595";
export const LIPS = "#c2182f";
export const SILVER = "#e6e7ee";
export const AUBURN = "#96461f";
export const SHOULDERS = "M-31 76V63C-28 54-18 52-7 47H7C18 52 28 54 31 63V76Z";

/** Hair colour, the colour of its strands, and the beard's shape. @type {Record<string, string[]>} */
const BEARDS = {
  S: [SILVER, BLUE, "C10 47 5 52 0 58C-5 52-10 47-10.5 33Z"],
  H: [AUBURN, BRASS, "C13 47 7 53 0 53S-13 47-10.5 33Z"],
  D: [IVORY, BRONZE, "L9 50H5.5V54H-5.5V50H-9L-10.5 33Z"],
  C: [INK, BRASS, "C12 44 9 52 5 56L0 51-5 56C-9 52-12 44-10.5 33Z"],
};

/** @type {(suit: string) => SVGElement} */
export function king(suit) {
  const [hair, strands, beard] = BEARDS[suit];
  return group(
    fill(SHOULDERS),
    fill("M-12 48H12L9 76H-9Z", BLUE),
    mirrored(
      line("M20 60L17 76M24 61L22 76M28 63L27 76", BRASS),
      edged("M6 46L24 52.5C24 58 18 60 15 61L12.5 76H7.5L9 56Z", IVORY),
      fill("M19 53l1 3h-2ZM13 53l1 3h-2ZM12 60l1 3h-2ZM11 67l1 3h-2Z", INK),
      edged("M0 21H11C15 26 13 32 15.5 37C18.5 43 13 47 9 45H0Z", hair),
      line("M12 27C12 33 12 35 13.5 39Q14.5 42 12.5 42.5", strands, 0.6),
    ),
    pip(suit, 0, 64, 9, BRASS),
    edged("M-10 21H10V38L0 46-10 38Z", SKIN),
    fill("M1 22H9.7V38H1Z", SHADE),
    edged(`M-10.5 33Q-8 39 0 38Q8 39 10.5 33${beard}`, hair),
    line("M0 45V51", strands, 0.6),
    fill("M-2.8 40.5H2.8Q0 44.5-2.8 40.5Z", LIPS),
    mirrored(
      line("M3 45Q3.2 48 2.4 50.5M6.4 43.5Q6.6 46 5.4 48.5", strands, 0.6),
      edged("M0 37C3 35.4 5 39.6 9.5 37.4C8.5 42.4 2.5 42 0 39.4Z", hair, hair === INK ? BRASS : INK, 0.5),
      line("M2.2 26.8Q5 25 8.2 26.4", INK, 1.2),
    ),
    eyes(29.6),
    line("M1.4 28L2.2 34.6Q0 36-1.8 34.8", INK, 0.6),
    CROWNS[suit](),
    PROPS[`K${suit}`](),
  );
}

/** Open eyes that glance to the left. @type {(y: number) => SVGElement} */
export function eyes(y) {
  return at(
    0,
    y,
    1,
    mirrored(fill("M2.6 0Q5-2.4 7.8 0Q5 2 2.6 0Z", IVORY), line("M2.6 0Q5-2.4 7.8 0")),
    fill(circle(-5.4, -0.1, 1.15) + circle(4.7, -0.1, 1.15), INK),
  );
}

/** Hair colour, the colour of its strands, and the right half of the cut. @type {Record<string, string[]>} */
const HAIRDOS = {
  S: [INK, BRASS, "C15 22 15.5 33 15 39Q13 44 5 44H0Z"],
  H: [BRASS, BRONZE, "C16 22 13 28 16 33S15 41 18 46S14 55 10 52L0 44Z"],
  D: [AUBURN, BRASS, "C14 21 14 25 14 27C21 29 20 41 12 41H0Z"],
  C: [INK, BRASS, "C15 22 14 34 15 42S17 52 13 57C10 52 8 48 0 44Z"],
};

/** @type {(suit: string) => SVGElement} */
export function queen(suit) {
  const [hair, strands, cut] = HAIRDOS[suit];
  return group(
    mirrored(
      edged("M0 58V40L 19 33Q24 36 22 40Q26 44 22 47Q24 52 19 54Z", IVORY, BRONZE),
      line("M6 50L22 40M6 53L22 47", BRONZE, 0.5),
    ),
    fill("M-29 76V66C-27 56-17 53-6 50H6C17 53 27 56 29 66V76Z"),
    mirrored(
      fill("M0 76V60L13 52 17 53.4C15 62 10 68 8 76Z", BLUE),
      line("M17 53.8C15 62 10 68 8 76", BRASS, 1.4),
      line("M21 56C19 63 15 69 13.5 76M25 59.5C23 65 20 70 19 76", BRASS, 0.6),
      edged(`M0 17H7${cut}`, hair),
      line("M11 25Q13.5 31 12.5 37", strands, 0.6),
    ),
    edged("M-3.6 41V47Q-5 50-12 52Q-8 60 0 61Q8 60 12 52Q5 50 3.6 47V41Z", SKIN, BRASS, 0.9),
    fill("M-3.4 42H3.4V47Q0 47.5-3.4 45Z", SHADE),
    beads("M-6 50.5Q0 59 6 50.5", BRONZE, 1.7, 2.05),
    pip(suit, 0, 66, 7.5, BRASS),
    edged("M0 22Q3 27 9.4 28.5C10 37 5.5 43.5 0 44.5C-5.5 43.5-10 37-9.4 28.5Q-3 27 0 22Z", SKIN),
    mirrored(
      fill(circle(5.6, 36.4, 2), BLUSH),
      line("M2.2 29.4Q4.8 27.8 7.6 29.6", INK, 0.5),
      fill("M2.2 31.8Q5 29.4 7.8 31.6Q5 33.8 2.2 31.8Z", "#a9b8dc"),
      line("M2.3 32Q5 34 8 31.6", INK, 0.9),
      fill("M0 39.2Q1.2 38.2 2.9 39.9Q1.6 41.8 0 41.7Z", LIPS),
      edged("M10 36.5L11.7 40.5 10 43.5 8.3 40.5Z", BRASS, INK, 0.4),
    ),
    line("M-1 36.6Q0 37.3 1 36.6", INK, 0.5),
    TIARAS[suit](),
    PROPS[`Q${suit}`](),
  );
}

/** @type {Record<string, string>} */
const LOCKS = { S: BRASS, H: INK, D: BRASS, C: AUBURN };

/** Jacks are in profile; hearts and clubs face right. @type {(suit: string) => SVGElement} */
export function jack(suit) {
  const hair = LOCKS[suit];
  const head = group(
    edged(
      `M-8.5 22L-9.4 29-12.6 34.8-9.8 36-10.2 38-9.2 39-9.8 40.2-8.8 41.4
       C-9.6 46-5 45.6-2.5 44.6V51H7V22Z`,
      SKIN,
    ),
    fill("M-2.3 44.6Q2 43 3 39L6.7 40V50H-2.3Z", SHADE),
    fill(circle(-4, 36.2, 2.2), BLUSH),
    edged("M-1 22C-1 28 2 31 1.5 37C1 45 14 47 15.5 41C16.5 37 12 34 12 22Z", hair),
    line("M3 26C4 31 5.5 33 5 38Q5 41.5 8 42M7.5 26C8 32 11 36 11 40", hair === BRASS ? BRONZE : BRASS, 0.6),
    fill("M-7.6 31Q-5.5 29-2.8 30.8Q-5 32.6-7.6 31Z", IVORY),
    fill(circle(-6, 30.8, 1.1), INK),
    line("M-7.6 30.4Q-5.5 28.8-2.8 30.8M-8.2 27.8Q-5.5 26.4-2.6 28"),
    line("M-9.3 39Q-7.5 39.4-6.4 38.4", LIPS, 0.9),
    cap(suit),
  );
  return group(
    fill(SHOULDERS, BLUE),
    fill("M-14 50H14L11 76H-11Z"),
    mirrored(
      line("M14 50.6L11 76", BRASS, 1.5),
      fill("M18 54Q22 60 17 68Q16.5 60 18 54ZM24 57Q28 63 23 72Q22.5 63 24 57Z", BRASS),
    ),
    moved(suit === "H" || suit === "C" ? "scale(-1 1)" : "scale(1)", head),
    mirrored(edged("M0 49L8 46 13 50.5 6 57Z", IVORY)),
    pip(suit, 0, 63, 10, BRASS),
    PROPS[`J${suit}`](),
  );
}

export function jesterHead() {
  return group(
    mirrored(
      edged("M6 42L22 50 11 52Z", SUIT, BRASS),
      edged("M2 44L11 46 14 58 2 52Z", CLARET, BRASS),
      edged(circle(22.5, 51, 2) + circle(14.5, 59.5, 2), BRASS),
    ),
    edged("M-6 46H6L0 61Z", BRASS),
    edged("M-10.5 27H10.5C11.5 39 6 46 0 49C-6 46-11.5 39-10.5 27Z", IVORY),
    mirrored(
      fill("M5 29L6.4 33.5 5 39 3.6 33.5Z", BRASS),
      fill(circle(7.2, 38, 1.8), BLUSH),
      line("M2.6 34.4Q5 31.6 7.6 34.4", INK, 1),
    ),
    edged("M-5.6 40Q0 42.4 5.6 40Q3.6 45.4 0 45.4T-5.6 40Z", IVORY, LIPS, 1.1),
    fill(circle(0, 37.8, 1.6), LIPS),
    jesterCap(),
  );
}

export function jester() {
  const lozenges = [-24, -12, 0, 12, 24].map((x) => `M${x} 58l6 9-6 9-6-9Z`).join("");
  return group(fill(SHOULDERS), edged(lozenges, BLUE, BRASS), jesterHead());
}
