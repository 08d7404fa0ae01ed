/** Small SVG builders. */

import { INK, SUIT } from "./inks.js";

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {SVGElement[]} children
 */
export function element(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @type {(...children: SVGElement[]) => SVGElement} */
export const group = (...children) => element("g", {}, ...children);

/** @type {(d: string, colour?: string) => SVGElement} */
export const fill = (d, colour = SUIT) => element("path", { d, fill: colour });

/** @type {(d: string, colour: string, edge?: string, width?: number) => SVGElement} */
export const edged = (d, colour, edge = INK, width = 0.6) =>
  element("path", { d, fill: colour, stroke: edge, "stroke-width": width, "stroke-linejoin": "round" });

/** @type {(d: string, colour?: string, width?: number) => SVGElement} */
export function line(d, colour = INK, width = 0.7) {
  const path = edged(d, "none", colour, width);
  path.setAttribute("stroke-linecap", "round");
  return path;
}

/** A string of dots along a path. @type {(d: string, colour: string, size: number, step: number) => SVGElement} */
export function beads(d, colour, size, step) {
  const path = line(d, colour, size);
  path.setAttribute("stroke-dasharray", `0 ${step}`);
  return path;
}

/** Path data for a circle. @type {(x: number, y: number, r: number) => string} */
export const circle = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

/** Path data for a rounded rectangle, `by` inside a card's edge. @type {(by: number, r: number) => string} */
export function inset(by, r) {
  const arc = `a${r} ${r} 0 0 1`;
  const across = `M${by + r} ${by}H${100 - by - r}${arc} ${r} ${r}V${140 - by - r}${arc} ${-r} ${r}`;
  return `${across}H${by + r}${arc} ${-r} ${-r}V${by + r}${arc} ${r} ${-r}Z`;
}

/** @type {(turns: number, radius: number) => string} */
const polar = (turns, radius) =>
  [Math.sin, (/** @type {number} */ angle) => -Math.cos(angle)]
    .map((axis) => (axis(turns * 2 * Math.PI) * radius).toFixed(2))
    .join(" ");

/** Path data for a star about the origin. @type {(points: number, inner: number, outer: number) => string} */
export const star = (points, inner, outer) =>
  `M${Array.from({ length: 2 * points }, (_, i) => polar(i / points / 2, i % 2 ? inner : outer)).join(" ")}Z`;

/** Path data for spokes about the origin. @type {(count: number, from: number, to: number) => string} */
export const rays = (count, from, to) =>
  Array.from({ length: count }, (_, i) => `M${polar(i / count, from)} ${polar(i / count, to)}`).join("");

/** @type {(transform: string, ...children: SVGElement[]) => SVGElement} */
export const moved = (transform, ...children) => element("g", { transform }, ...children);

/** @type {(x: number, y: number, scale: number, ...children: SVGElement[]) => SVGElement} */
export const at = (x, y, scale, ...children) => moved(`translate(${x} ${y}) scale(${scale})`, ...children);

/** @type {(transform: string, children: SVGElement[]) => SVGElement} */
const withCopy = (transform, children) =>
  group(...children, moved(transform, ...children.map((n) => /** @type {SVGElement} */ (n.cloneNode(true)))));

/** The shapes and their reflection in x = 0. @type {(...children: SVGElement[]) => SVGElement} */
export const mirrored = (...children) => withCopy("scale(-1 1)", children);

/** The shapes at both ends of a card. @type {(...children: SVGElement[]) => SVGElement} */
export const bothEnds = (...children) => withCopy("rotate(180 50 70)", children);

/** A drawing from the sprite. @type {(name: string, attributes?: Record<string, string>) => SVGElement} */
export const use = (name, attributes = {}) => element("use", { href: `#art-${name}`, ...attributes });
