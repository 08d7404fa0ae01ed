/** The deck's lettering: a bold slab face, 32 high, centred on x = 0 and hanging from y = 0. */

import { circle, element, moved } from "./draw.js";
import { SUIT } from "./inks.js";

/** Pen strokes, then solid parts, drawn 40 high. @type {Record<string, [string, string?]>} */
const GLYPHS = {
  A: ["", "M-2.8 0H3L10.6 36H13V40H1.6V36H4.2L3 29.5H-5.2L-6.5 36H-3.6V40H-13V36H-10.6ZM-4.3 25H2.1L-1 8.5Z"],
  2: ["M-8 13C-9.5-.6 8.2-.8 8.2 11.5C8.2 22-8.4 24-8.4 37.2H8.6V29", "M-11.2 36H11.4V40H-11.2Z"],
  3: ["M-8 11C-7.5-.2 7.6-.2 7.6 10.4C7.6 16 3 19-3 19C4 19 8.6 22 8.6 28C8.6 40.6-8.4 40.6-8.6 28.4"],
  4: ["", "M1.6 0H8V25.5H12.4V30.5H8V36H11.6V40H-1.8V36H2V30.5H-12.4V25.5ZM2 9.5L-7.2 25.5H2Z"],
  5: ["M9.4 2.8H-6L-7.4 20.6M-7.4 20C-2 12.6 8.6 14.6 8.6 26C8.6 40.6-7.6 40.6-8.6 29.4"],
  6: ["M8 9.6C6-.6-8.6-1.6-8.6 20V26M-8.6 26.6C-8.6 12.8 8.6 12.8 8.6 26.6C8.6 41-8.6 41-8.6 26.6Z"],
  7: ["", "M-11 0H11.4V4.6C5.4 15 2.8 26 2.8 40H-4.4C-4.2 27-.4 16 5.6 6H-6.8V12H-11Z"],
  8: ["M0 18.8C-10.2 18.8-10.2 2.6 0 2.6S10.2 18.8 0 18.8C-11.6 18.8-11.6 37.4 0 37.4S11.6 18.8 0 18.8Z"],
  9: ["M-8 30.4C-6 40.6 8.6 41.6 8.6 20V14M8.6 13.4C8.6 27.2-8.6 27.2-8.6 13.4C-8.6-1 8.6-1 8.6 13.4Z"],
  0: ["M0 2.6C6.6 2.6 8.6 11 8.6 20S6.6 37.4 0 37.4S-8.6 29-8.6 20S-6.6 2.6 0 2.6Z"],
  T: [
    "M6 2.6C10.2 2.6 11.2 9 11.2 20S10.2 37.4 6 37.4S.8 31 .8 20S1.8 2.6 6 2.6Z",
    "M-9 0H-4.8V36H-3V40H-13V36H-10.6V8.6L-13.6 10V5Z",
  ],
  J: ["M4.6 2V27C4.6 40.8-8.4 40.8-8.4 28", "M-3 0H11.4V4.2H-3Z"],
  Q: [
    "M0 2.6C6.6 2.6 9 10 9 19S6.6 35.6 0 35.6S-9 28-9 19S-6.6 2.6 0 2.6Z",
    "M-3.6 24.6C3 22.6 5.4 29 7.6 34.6C8.8 37.6 10.4 39 13 38.4V42.6C7 45 4 42 2 36.6C.6 32.6-.2 28.6-3.6 28.8Z",
  ],
  K: [
    "",
    "M-12.4 0H-1.4V4H-3.8V18L4.6 4H2V0H12.4V4H9.8L2.6 15.8 10.8 36H13V40H1.4V36H4L-1.2 22-3.8 26V36H-1.4V40H-12.4V36H-9.8V4H-12.4Z",
  ],
};

/** Where strokes end in a ball. @type {Record<string, string>} */
const BALLS = {
  2: circle(-6.7, 12.4, 4.2),
  3: circle(-6.7, 10.6, 4.1) + circle(-7.2, 28.8, 4.3),
  5: circle(-7.1, 29.4, 4.3),
  6: circle(6.6, 8.8, 4),
  9: circle(-6.6, 31.2, 4),
  J: circle(-6.9, 27.6, 4.3),
};

export const RANKS = Object.keys(GLYPHS);

/** Squashing the drawing thins its horizontal strokes, as a broad pen would. @type {(rank: string) => SVGElement} */
export function glyph(rank) {
  const [strokes, solids = ""] = GLYPHS[rank];
  const pen = { fill: "none", stroke: SUIT, "stroke-width": 5.9, "stroke-miterlimit": 2 };
  return moved(
    "scale(1 .8)",
    element("path", { d: strokes, ...pen }),
    element("path", { d: solids + (BALLS[rank] ?? ""), fill: SUIT, "fill-rule": "evenodd" }),
  );
}
