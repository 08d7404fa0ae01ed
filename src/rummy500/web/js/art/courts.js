/** Double-ended picture cards: a bust twice over, in a frame that steps around the indices. */

import { at, beads, bothEnds, circle, edged, element, fill, group, line, rays, star } from "./draw.js";
import { BLUE, BRASS, BRONZE, CREAM, IVORY } from "./inks.js";

const FRAME =
  "M38 5H91Q95 5 95 9V71Q95 75 91 75H66V131Q66 135 62 135H9Q5 135 5 131V69Q5 65 9 65H34V9Q34 5 38 5Z";
const UPPER_HALF = "M38 5H91Q95 5 95 9V71Q95 75 91 75H66L34 65V9Q34 5 38 5Z";

export const courtClip = () => element("clipPath", { id: "art-half" }, fill(UPPER_HALF));

/** @type {(figure: SVGElement) => SVGElement} */
export function court(figure) {
  const sunburst = at(
    64.5,
    33,
    1,
    line(rays(40, 22, 44), BRASS, 0.45),
    edged(circle(0, 0, 22), IVORY, BRASS),
  );
  return group(
    fill(FRAME, CREAM),
    bothEnds(element("g", { "clip-path": "url(#art-half)" }, sunburst, at(64.5, 0, 1, figure))),
    edged("M34 62.5L66 72.5V77.5L34 67.5Z", BRASS, BRONZE, 0.5),
    beads("M36.5 65.8L64 74.4", BLUE, 1.6, 3.54),
    at(50, 70, 1, edged(circle(0, 0, 4.6), BLUE, BRASS, 1), fill(star(4, 1.2, 3.6), IVORY)),
    line(FRAME, BRONZE, 0.8),
  );
}
