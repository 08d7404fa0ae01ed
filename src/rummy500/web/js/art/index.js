/** The deck's public face. Every picture needs `installArt()` to have run, and css/art.css. */

import { court, courtClip } from "./courts.js";
import { edged, element, inset, use } from "./draw.js";
import { jokerFace, naturalFace } from "./faces.js";
import { jack, jester, king, queen } from "./figures.js";
import { EDGE, IVORY } from "./inks.js";
import { BACKS, medallion, wreath } from "./ornaments.js";
import { PIPS, pip } from "./pips.js";
import { bust, portraitCard, portraitClip } from "./portraits.js";
import { glyph, RANKS } from "./ranks.js";

const CARD_BOX = "0 0 100 140";

/** @type {(viewBox: string, className: string, ...children: SVGElement[]) => SVGSVGElement} */
const picture = (viewBox, className, ...children) =>
  element("svg", { viewBox, class: className, "aria-hidden": "true" }, ...children);

/** @type {(name: string, drawing: SVGElement) => SVGElement} */
function named(name, drawing) {
  drawing.id = `art-${name}`;
  return drawing;
}

/** Adds the drawings that cards share to the document, once. */
export function installArt() {
  if (document.getElementById("art-body")) return;
  const courts = Object.entries({ J: jack, Q: queen, K: king }).flatMap(([rank, figure]) =>
    [..."SHDC"].map((suit) => named(`court-${rank}${suit}`, court(figure(suit)))),
  );
  const parts = [
    named("body", edged(inset(0.5, 7.5), IVORY, EDGE, 1)),
    ...Object.entries(PIPS).map(([suit, d]) => named(`pip-${suit}`, element("path", { d }))),
    ...RANKS.map((rank) => named(`rank-${rank}`, glyph(rank))),
    courtClip(),
    ...courts,
    named("court-JK", court(jester())),
    portraitClip(),
    ...Object.entries(BACKS).map(([name, back]) => named(`back-${name}`, back())),
    named("back", use("back-lattice")),
  ];
  document.body.append(picture(CARD_BOX, "art-sprite", element("defs", {}, ...parts)));
}

/**
 * @param {string} label "AS", "TH", "JK", or a declared joker: "JK=5H", "JK=5"
 * @param {boolean} compact whether to draw the simpler face, for cards under 56 px wide
 */
export function cardFace(label, compact = false) {
  const joker = label.startsWith("JK");
  const parts = joker ? jokerFace(label.slice(3), compact) : naturalFace(label[0], label[1], compact);
  return picture(CARD_BOX, `art-card art-${joker ? "joker" : label[1]}`, use("body"), ...parts);
}

/** @param {string} [design] without one, the back that is chosen, now or later */
export function cardBack(design) {
  return picture(CARD_BOX, "art-card", use(design ? `back-${design}` : "back"));
}

/** @param {string} design */
export function chooseBack(design) {
  document.getElementById("art-back")?.setAttribute("href", `#art-back-${design}`);
}

/** Adds a character to the sprite when first shown. @param {string} key */
function installBust(key) {
  if (document.getElementById(`art-bust-${key}`)) return;
  document.getElementById("art-body")?.after(named(`bust-${key}`, bust(key)));
}

/** @param {{portrait: string, name: string}} character */
export function characterCard({ portrait, name }) {
  installBust(portrait);
  return picture(CARD_BOX, "art-card", ...portraitCard(portrait, name));
}

/** @param {{portrait: string}} character */
export function characterHead({ portrait }) {
  installBust(portrait);
  return picture("-24 6 48 48", "art-head", use(`bust-${portrait}`));
}

/** A pip for running text, in the text's colour. @param {string} suit "S", "H", "D" or "C" */
export function suitSign(suit) {
  return picture("-11 -11 22 22", "suit-sign", pip(suit, 0, 0, 20));
}

export function emblem() {
  return picture("-50 -50 100 100", "art-emblem", medallion());
}

export function laurels() {
  return picture("-80 -80 160 160", "art-emblem", wreath(), medallion());
}
