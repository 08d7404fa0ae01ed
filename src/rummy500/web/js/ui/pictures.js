// Cards to look at, in sentences and in rows.

import { cardFace, suitSign } from "../art/index.js";
import { isJoker, nameOf, SUIT_SIGNS } from "../cards.js";
import { around, say } from "../language.js";
import { h } from "./dom.js";

/** @type {Record<string, string>} */
const SUIT_CLASSES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const SIGNED_CARD = /((?:10|[2-9AJQK])[♠♥♦♣])/;
const CARD_AND_STOP = /((?:10|[2-9AJQK])[♠♥♦♣](?:[\u00a0\u202f]?[.,:;?!)»])*)/;

/** @param {string} signed such as "10♥" */
function labelOf(signed) {
  const suit = Object.keys(SUIT_SIGNS).find((letter) => signed.endsWith(SUIT_SIGNS[letter]));
  return signed.slice(0, -1).replace("10", "T") + suit;
}

/** A card as small as a word. @param {string} card */
export function chip(card) {
  const props = { class: `chip ${isJoker(card) ? "joker" : SUIT_CLASSES[card[1]]}`, role: "img" };
  const marks = isJoker(card) ? ["JK"] : [card[0].replace("T", "10"), suitSign(card[1])];
  return h("span", { ...props, "aria-label": nameOf(card) }, marks);
}

/** A sentence with each "9♣" drawn as a chip. @param {string} text */
export function prose(text) {
  return text.split(CARD_AND_STOP).map((part, i) => {
    if (i % 2 === 0) return part;
    const [, signed, stop] = part.split(SIGNED_CARD);
    // A line may break after a chip, which would leave its comma to start the next.
    return stop ? h("span", { class: "unbroken" }, chip(labelOf(signed)), stop) : chip(labelOf(signed));
  });
}

/** As `prose`, for a sentence that leaves a name blank. A name is never read as a card. @param {string} text @param {HTMLElement} name */
export const proseAbout = (text, name) =>
  around(text, { name }).flatMap((part) => (typeof part === "string" ? prose(part) : [part]));

/** Cards whose `--place` says how far each is from the middle. @param {Node[]} pictures */
export const fanned = (pictures) =>
  pictures.map((one, index) =>
    h("span", { class: "card", "--place": index - (pictures.length - 1) / 2 }, one),
  );

/** The same sentence for a screen reader. @param {string} text */
export const spoken = (text) =>
  text
    .split(SIGNED_CARD)
    .map((part, i) => (i % 2 ? nameOf(labelOf(part)) : part))
    .join("");

/**
 * Overlapping cards, sized by the CSS variable `--w`.
 * @param {string[]} labels
 * @param {{marked?: (label: string, index: number) => boolean, captions?: (string | number)[]}} [options]
 */
export function cardStrip(labels, { marked, captions } = {}) {
  const names = labels.map((label, i) => nameOf(label) + (captions ? ` (${captions[i]})` : ""));
  const cards = labels.map((label, i) =>
    h(
      "span",
      { class: `strip-card${marked?.(label, i) ? " marked" : ""}` },
      h("span", { class: "card" }, cardFace(label, true)),
      captions && h("small", {}, captions[i]),
    ),
  );
  return h("span", { class: "strip", role: "img", "aria-label": names.join(", ") || say("No cards") }, cards);
}
