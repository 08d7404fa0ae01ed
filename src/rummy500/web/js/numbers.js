// How numbers are put.

import { sayCount } from "./language.js";

/** A whole number with a true minus sign. @param {number} value */
export const figure = (value) => String(Math.round(value)).replace("-", "−");

/** @param {number} value */
export const signed = (value) => (Math.round(value) > 0 ? "+" : "") + figure(value);

/** @param {number} count */
export const cardCount = (count) => sayCount("{count} card", "{count} cards", { count });

/** @param {number} count */
export const pointCount = (count) => sayCount("{count} point", "{count} points", { count });

/** @param {number} count */
export const handCount = (count) => sayCount("{count} hand", "{count} hands", { count });

/** @param {number} count */
export const gameCount = (count) => sayCount("{count} game", "{count} games", { count });

/** For what is out of view. @param {number} count */
export const moreCount = (count) => sayCount("{count} more", "{count} more", { count });
