// How results and dates are put.

import { locale, say, sayIn } from "../language.js";
import { modeOf } from "../modes.js";
import { figure } from "../numbers.js";
import { session } from "../session.js";

/** @import { Outline, PastGame } from "./types.js" */

export const RESULT_TITLES = {
  won: sayIn("one game", "Won"),
  lost: sayIn("one game", "Lost"),
  resigned: sayIn("one game", "Resigned"),
};
export const WITH_HINTS = say("with hints");

/** @param {number} number */
export const handTitle = (number) => say("Hand {number}", { number });

/** Brief facts in a row. @param {(string | false)[]} facts */
export const dotted = (...facts) => facts.filter(Boolean).join(" · ");

/** @param {number} bytes */
export const megabytes = (bytes) => (bytes / 1e6).toLocaleString(locale, { style: "unit", unit: "megabyte" });

/** The class that colours a gain or a loss. @param {number} value */
export const toneOf = (value) => (Math.round(value) > 0 ? "gain" : Math.round(value) < 0 ? "loss" : "");

/** @param {string} kind a mode, "custom-" and a level, or "all" */
export const kindTitle = (kind) => session.kinds[kind];

/** "Won 262 to 140". @param {PastGame} game */
export function resultLine({ result, hands, total, against }) {
  if (against === null) return say("Won by resignation");
  if (!hands) return RESULT_TITLES[result];
  const score = { total: figure(total), against: figure(against) };
  // Translators: the player's result in one game, with their total and then the best rival's.
  if (result === "won") return say("Won {total} to {against}", score);
  return result === "lost"
    ? say("Lost {total} to {against}", score)
    : say("Resigned {total} to {against}", score);
}

/** "Ann 262 · Ben 140". @param {[string, number, ...unknown[]][]} standings */
export const standingsLine = (standings) =>
  standings.map(([name, total]) => `${name} ${figure(total)}`).join(" · ");

/** Midday, so that no clock change can move it to another day. @param {string} date as 2026-12-25 */
export const dayOf = (date) => new Date(`${date}T12:00`);

/** @param {{date?: string | null, at: number}} when a daily's own date, or else a time in seconds */
export function shortDate({ date, at }) {
  const day = date ? dayOf(date) : new Date(at * 1000);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return day.toLocaleDateString(locale, { day: "numeric", month: "short", year });
}

/** Which game this is. @param {Outline} outline */
export const gameLine = ({ game }) =>
  game ? `${modeOf(game).title} · ${shortDate(game)}` : say("From a file");
