/** Points, or the keys of the cards. @typedef {number | string[]} Part */
/** @typedef {{down: Part, held: Part}} Entry */
/** @typedef {{seats: Entry[], out: number | null, scores: number[], totals: number[] | null}} PadHand no totals after the game's end */

/**
 * @typedef {object} Pad
 * @property {string} id
 * @property {number} at
 * @property {string[]} names
 * @property {string} preset
 * @property {Record<string, number | boolean>} switches
 * @property {import("../types.js").Rules} rules
 * @property {Record<keyof Entry, Record<string, number>>} keys the cards that can be tapped, and their points
 * @property {PadHand[]} hands
 * @property {number[]} totals
 * @property {number[]} winners
 * @property {boolean} tied
 * @property {number} dealer
 */

export {};
