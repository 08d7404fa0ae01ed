// How numbers are put.

/** A whole number with a true minus sign. @param {number} value */
export const figure = (value) => String(Math.round(value)).replace("-", "−");

/** @param {number} value */
export const signed = (value) => (Math.round(value) > 0 ? "+" : "") + figure(value);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
