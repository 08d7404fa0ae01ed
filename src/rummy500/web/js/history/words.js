// How results and dates are put.

import { modeOf } from "../modes.js";
import { figure } from "../numbers.js";
import { session } from "../session.js";

/** @import { Outline, PastGame } from "./types.js" */

export const RESULT_TITLES = { won: "Won", lost: "Lost", resigned: "Resigned" };

/** The class that colours a gain or a loss. @param {number} value */
export const toneOf = (value) => (Math.round(value) > 0 ? "gain" : Math.round(value) < 0 ? "loss" : "");

/** @param {string} kind a mode, "custom-" and a level, or "all" */
export const kindTitle = (kind) => session.kinds[kind];

/** "Won 262 to 140". @param {PastGame} game */
export function resultLine({ result, hands, total, against }) {
  if (against === null) return "Won by resignation";
  return hands ? `${RESULT_TITLES[result]} ${figure(total)} to ${figure(against)}` : RESULT_TITLES[result];
}

/** Midday, so that no clock change can move it to another day. @param {string} date as 2026-12-25 */
export const dayOf = (date) => new Date(`${date}T12:00`);

/** @param {{date?: string | null, at: number}} when a daily's own date, or else a time in seconds */
export function shortDate({ date, at }) {
  const day = date ? dayOf(date) : new Date(at * 1000);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return day.toLocaleDateString(undefined, { day: "numeric", month: "short", year });
}

/** Which game this is. @param {Outline} outline */
export const gameLine = ({ game }) => (game ? `${modeOf(game).title} · ${shortDate(game)}` : "From a file");
