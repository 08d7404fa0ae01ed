/** The computer players, as busts in the coordinates of figures.js. */

import { at, beads, circle, edged, fill, group, line, mirrored, moved } from "./draw.js";
import { AUBURN, BLUSH, eyes, LIPS, SHADE, SHOULDERS, SILVER, SKIN } from "./figures.js";
import { BLUE, BRASS, BRONZE, CLARET, INK, IVORY } from "./inks.js";
import { pip } from "./pips.js";
import { LEAF, TIARAS } from "./regalia.js";

const GINGER = "#d2691f";
const CORAL = "#dd4f3e";
const TEAL = "#11707a";
const PLUM = "#47205f";
const SLIM_SHOULDERS = "M-29 76V66C-27 56-17 53-6 50H6C17 53 27 56 29 66V76Z";

/** @type {(skin: string, shade: string, jaw?: number) => SVGElement} */
const head = (skin, shade, jaw = 5.5) =>
  group(
    edged("M-4 40V50Q0 55 4 50V40Z", shade),
    mirrored(edged("M9 30Q13 28.5 12 33Q11.4 36 9 36Z", skin)),
    edged(`M-9.8 24C-11 38 ${-jaw} 44.6 0 45.2C${jaw} 44.6 11 38 9.8 24Q0 14-9.8 24Z`, skin),
    fill(`M9.5 24C10.6 38 ${jaw} 44.2 0 44.9Q9 40 7.4 24Z`, shade),
    line("M1 31.5L1.8 35.8Q0 37-1.5 36", INK, 0.55),
  );

/** @type {(colour: string) => SVGElement} */
const lips = (colour) => mirrored(fill("M0 39.2Q1.2 38.2 3.2 39.7Q1.8 41.9 0 41.8Z", colour));

const page = () =>
  group(
    fill(SLIM_SHOULDERS, LEAF),
    mirrored(fill("M18 56Q22 62 17 71Q16.5 62 18 56ZM24 60Q27.5 66 23 74Q22.5 66 24 60Z", BRASS)),
    beads("M0 60V76", BRASS, 2.4, 4.6),
    mirrored(edged("M0 19H11Q16 24 14 28L16 31 13 31 13.5 36 9 35Z", GINGER)),
    head(SKIN, SHADE),
    mirrored(
      edged("M0 53L5 48 14 52Q10 61 0 53Z", IVORY),
      fill(circle(6, 36, 2.3), BLUSH),
      fill(
        circle(4.4, 35, 0.4) + circle(6.2, 34.6, 0.4) + circle(5.6, 36.3, 0.4) + circle(7.5, 35.8, 0.4),
        AUBURN,
      ),
      line("M2.6 27.6Q5 25.8 7.6 27.4", AUBURN, 0.9),
    ),
    eyes(30.8),
    edged("M-4.4 38.4Q0 39.8 4.4 38.4Q3 42.4 0 42.4T-4.4 38.4Z", IVORY, LIPS, 0.7),
    edged("M-11 21L-10.5 28-7 24.5-6 26-2.5 23.5-1 26 3 23.5 5 25 7.5 23.5 10.5 28 11 20Z", GINGER),
    edged("M-13 21C-19 13-5 8 4 10S17 16 12 21Z", LEAF),
    edged("M6 19C5 10 13 5 24 7C21 8 22 10.5 19 11.5C19 14.5 16 14.5 15.5 16.5Q11 19.5 6 19Z", CORAL),
    line("M7 18Q11 10.5 20 7.8", IVORY, 0.6),
    edged("M-12.6 19.6Q0 16.6 12.6 19L12.6 22.4Q0 20-12.4 23Z", BRASS),
  );

function gardener() {
  const [skin, shade, hair] = ["#c98b5e", "#b0714a", "#33190f"];
  return group(
    fill(circle(0, 29, 16), hair),
    beads(circle(0, 29, 15), hair, 9, 6.28),
    beads(circle(0, 29, 15.5), AUBURN, 1, 3.25),
    fill(SLIM_SHOULDERS, CORAL),
    beads("M-24 66Q0 82 24 66M-21 59Q0 78 21 59", IVORY, 1.6, 4.4),
    beads("M-14 53Q0 73 14 53", IVORY, 5, 3.6),
    edged("M-4 47Q-5 50-13 52Q-8 62 0 62Q8 62 13 52Q5 50 4 47Z", skin),
    head(skin, shade),
    fill("M-6 49.6H6L4 54.6H-4Z", skin),
    beads("M-6 51Q0 60 6 51", BRASS, 1.9, 2.2),
    beads("M-11 27Q-8 19.5 0 20.5Q8 19.5 11 27", hair, 6, 3.8),
    mirrored(
      fill(circle(6, 36.2, 2.1), "#d2705a"),
      line("M2.4 28Q5 26.2 7.8 28", INK, 0.7),
      line("M7.6 31L9 30", INK, 0.7),
      line(circle(11.4, 39, 3), BRASS, 1.1),
    ),
    eyes(31),
    edged("M-4 38.8Q0 39.8 4 38.8Q2.6 42.2 0 42.2T-4 38.8Z", IVORY, CLARET, 1.1),
    at(
      -12,
      18,
      1,
      edged("M0 0Q4-10 12-8Q10-1 0 0ZM0 0Q-10 2-9 11Q-1 9 0 0Z", LEAF, BRASS, 0.4),
      beads(circle(0, 0, 3.2), LIPS, 5.8, 4.02),
      line("M0 0q1.6-.4 1.2 1.2t-3 0q-1-3 2-3.4t3.4 3.4", IVORY, 0.55),
    ),
  );
}

function clubman() {
  const hair = "#4b2a17";
  return group(
    fill(SHOULDERS, BLUE),
    fill("M-9 48H9L6 76H-6Z", IVORY),
    head("#f5d2ae", "#e2b489", 9),
    mirrored(
      edged("M9 54L0 68V76H9Z", BRASS, BRONZE),
      edged("M8 47L16 51 13.5 56 16 58 6 76Z", "#172d5a", BRASS, 0.5),
      edged("M0 52.5L7 49V56.5Z", LIPS),
      edged("M8.4 23H11.4Q12 28 10 35L8.6 33Z", hair),
      fill(circle(6.4, 35, 2.2), BLUSH),
      line("M2.4 27.4Q5 25.4 8 27.2", hair, 1.5),
    ),
    edged(circle(0, 52.6, 1.5), LIPS),
    pip("C", 21.5, 62, 6.5, IVORY),
    eyes(30.4),
    line("M-2.2 41.4Q0 42.8 2.2 41.4", LIPS, 1),
    mirrored(edged("M0 37C4 34.6 6 39.6 9.6 37.6Q11.4 36.4 10.6 34.6C14.4 39 6 44 0 39.4Z", hair, INK, 0.4)),
    edged("M-10.6 21C-12 4.5 12 4.5 10.6 21Z", "#2c2f3d"),
    line("M-7 15Q-6 11-2.5 10.4", SILVER, 0.7),
    fill("M-10.6 17.4H10.6V21H-10.6Z", LIPS),
    edged("M-16 19.4Q0 23 16 19.4Q16.6 23.6 0 24Q-16.6 23.6-16 19.4Z", "#2c2f3d"),
  );
}

function tactician() {
  const cards = ["S", "D", "H"].map((suit, place) =>
    moved(
      `rotate(${(place - 1) * 24})`,
      edged("M-4.5-18H4.5V-3H-4.5Z", IVORY, INK, 0.4),
      pip(suit, -0.6, -13.6, 4.6, place ? LIPS : INK),
    ),
  );
  return group(
    edged("M-13 24C-14 11 14 11 13 24L14.6 43Q8 46 0 44Q-8 46-14.6 43Z", INK),
    fill(SLIM_SHOULDERS, TEAL),
    head("#f8dcb8", "#e9c195", 4),
    mirrored(
      edged("M0 50L5.4 46.4 7 51.4 0 55Z", TEAL, BRASS, 0.9),
      line("M2.4 28.4L6 26.9 8.2 27.8", INK, 0.7),
      line("M7.4 31.2L9.2 29.8", INK, 0.9),
      line("M11.2 36V41", BRASS, 0.6),
      edged("M11.2 40L12.8 43 11.2 46 9.6 43Z", LIPS, BRASS, 0.4),
    ),
    line("M0 55Q-3 62-15 62V76M-5 57.4l-2 4M-11 59.6l-.6 4.4", BRASS, 1),
    eyes(31.2),
    lips(LIPS),
    line("M-3 39.8Q1 40.6 4.2 38.8", CLARET, 0.5),
    fill("M-11 34C-14 11 14 11 11 31Q9.6 24.6 4 21.6Q-1 25.6-8.6 25.6Z", INK),
    line("M2 18Q-2 22.4-8 22.6", "#7181a8", 0.6),
    line("M-12 8L10 16M13 7.6L-9 16", BRASS, 1.1),
    fill(circle(-12, 8, 1.6) + circle(13, 7.6, 1.6), LIPS),
    fill(circle(0, 11.6, 5.4), INK),
    line("M-4.4 15.4Q0 13.6 4.4 15.4", LIPS, 1.4),
    at(16, 72, 1, ...cards, edged(circle(0, -2, 3.6), "#f8dcb8")),
  );
}

const captain = () =>
  group(
    fill(SHOULDERS, CLARET),
    fill("M-10 48H10L8 76H-8Z", INK),
    mirrored(
      line("M10 49L8 76M10 62H16M9.6 67H15M9 72H14", BRASS, 1.3),
      line("M19 55V60M22 56V62M25 57V63M28 58.4V64", BRASS, 1.5),
      edged("M13 49Q24 49 30 58Q20 57 13 52.6Z", BRASS),
    ),
    head("#96603c", "#7c4b2d", 9),
    line(circle(-12, 37.6, 2), BRASS, 0.9),
    edged("M-10.4 32Q-8 39 0 38Q8 39 10.4 32C14 46 8 55 0 57C-8 55-14 46-10.4 32Z", SILVER),
    line("M-2.4 42H2.4", CLARET, 1.1),
    mirrored(
      line("M2 46Q2.6 50 1.6 53M6 44Q6.8 48 5 51.4", "#8d93a8", 0.6),
      edged("M0 37C4 35.6 7.4 38.6 7.6 43Q3.6 41.6 0 39.8Z", IVORY, INK, 0.5),
      line("M2 28L8 26.4", SILVER, 1.6),
    ),
    eyes(30.6),
    line("M-6 22L10.4 32", INK, 0.8),
    fill("M1.8 28H8.8Q9 34.4 5.3 34.4T1.8 28Z", INK),
    edged("M-24 24Q-15 20-11 11Q0 4 11 11Q15 20 24 24Q12 26 0 22.6Q-12 26-24 24Z", INK, BRASS, 1.2),
    pip("D", 0, 15.2, 8, BRASS),
  );

const sovereign = () =>
  group(
    mirrored(
      edged("M0 58V40L17 26Q23 27 22 32Q27 35 24 39Q28 44 23 47Q25 52 19 54Z", IVORY, BRONZE),
      line("M6 50L22 32M6 51L24 39M6 53L23 47", BRONZE, 0.5),
    ),
    fill(SLIM_SHOULDERS, INK),
    mirrored(
      fill("M0 76V50H6L14 52.4C13 62 9 68 7 76Z", PLUM),
      line("M14 53C13 62 9 68 7 76", BRASS, 1.4),
      line("M20 56C18 63 14 69 12.5 76", BRASS, 0.6),
      edged("M0 16H8C16 16 18 24 15 28C18 33 14 38 9 37H0Z", SILVER),
      line("M11 21Q15 24 12.6 28M13 30Q14.4 33 12 34.6", "#8d93a8", 0.6),
    ),
    head(SKIN, SHADE, 4),
    beads("M-4 47.6Q0 50 4 47.6M-7 52Q0 61 7 52", IVORY, 1.9, 2.1),
    pip("S", 0, 63, 9, BRASS),
    mirrored(
      edged("M0 19V22.6Q5 22 10 29L11 20Z", SILVER, INK, 0.4),
      line("M2.2 27.6Q5.4 24.8 8 27", INK, 0.7),
      line(circle(5.1, 31.6, 3.7), BRONZE, 0.8),
      fill(circle(11, 38, 1.4), BRASS),
    ),
    line("M-1.4 31Q0 30 1.4 31", BRONZE, 0.8),
    eyes(31.6),
    lips(CLARET),
    at(0, -2, 1, TIARAS.S()),
  );

/** By the keys in bots/levels.py: the figure, and the colour behind it. @type {Record<string, [() => SVGElement, string]>} */
export const CHARACTERS = {
  page: [page, "#dcebc0"],
  gardener: [gardener, "#fbdf9a"],
  clubman: [clubman, "#cfe2f3"],
  tactician: [tactician, "#f8cfc6"],
  captain: [captain, "#7fb0b8"],
  sovereign: [sovereign, "#6a3590"],
};
