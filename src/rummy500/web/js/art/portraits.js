/** A character on a card of their own, and their head alone. */

import { CHARACTERS } from "./characters.js";
import { at, circle, edged, element, fill, line, rays, use } from "./draw.js";
import { BRASS, BRONZE, CREAM, INK } from "./inks.js";

const WINDOW = "M6 116V12Q6 6 12 6H88Q94 6 94 12V116Z";

export const portraitClip = () => element("clipPath", { id: "art-window" }, fill(WINDOW));

/** @param {string} key */
export function bust(key) {
  const [figure, ground] = CHARACTERS[key];
  const halo = at(0, 30, 1, line(rays(48, 24, 60), BRASS, 0.4), edged(circle(0, 0, 24), ground, BRASS));
  return element("g", { color: INK }, fill("M-32 0H32V76H-32Z", ground), halo, figure());
}

/** @param {string} key @param {string} name */
export function portraitCard(key, name) {
  const title = element("text", { x: 50, y: 130.5, class: "art-name", fill: INK });
  title.textContent = name;
  return [
    use("body"),
    element("g", { "clip-path": "url(#art-window)" }, at(50, 2, 1.62, use(`bust-${key}`))),
    line(WINDOW, BRONZE, 1),
    edged("M6 114H94V130Q94 136 88 136H12Q6 136 6 130Z", CREAM, BRONZE, 1),
    fill("M6 112H94V115H6Z", BRASS),
    title,
  ];
}
