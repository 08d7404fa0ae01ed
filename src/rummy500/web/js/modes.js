// Starting games, and what each kind is called.

import { request } from "./host.js";
import { listed, say, sayIn } from "./language.js";
import { session } from "./session.js";
import { h } from "./ui/dom.js";
import { replaceScreen } from "./ui/navigation.js";
import { spendTap } from "./ui/taps.js";

const DATE_CHECK_MS = 5000;

/** @import { Level } from "./types.js" */

/** @param {{mode: string}} game */
export const modeOf = (game) => session.modes[game.mode];

/** The character in a seat. A level's further seats have none. @param {{name: string, level: string | null}} seat */
export const characterOf = ({ name, level }) =>
  level && session.levels[level].name === name ? session.levels[level] : null;

/** What a level is like, on this device. @param {Level} level */
export const taglineOf = ({ searches, tagline }) =>
  searches && !session.has_kernel ? say("As Medium here") : tagline;

/** For a host that cannot run the kernel. */
export function asMediumNote() {
  const titles = Object.values(session.levels).flatMap(({ searches, title }) => (searches ? [title] : []));
  const text = say("Here {levels} play as Medium, and the coach cannot run.", { levels: listed(titles) });
  return !session.has_kernel && h("p", { class: "note" }, text);
}

/** For a select. @returns {[string, string][]} */
export const levelChoices = () => Object.entries(session.levels).map(([name, { title }]) => [name, title]);

/** @type {Record<string, {title: string, line: string}>} */
export const PRESETS = {
  standard: {
    title: say("Standard"),
    line: say("The classic game: no jokers, and you must play any card you dig for."),
  },
  jokers: {
    title: say("Jokers"),
    line: say("Two jokers a deck, 13 cards each for two, and a free top card."),
  },
  home: {
    title: sayIn("preset", "Home"),
    line: say("5-10-15 scoring, a free top card, and a discard to go out."),
  },
};

/** A date on this device's own calendar, as 2026-12-25. */
export function localDate(day = new Date()) {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** Acts whenever the date has changed, for as long as the element is on show. @param {Element} element @param {() => unknown} action */
export function onNewDay(element, action) {
  let date = localDate();
  function check() {
    if (!element.isConnected) {
      clearInterval(timer);
      return document.removeEventListener("visibilitychange", check);
    }
    if (date === localDate()) return;
    date = localDate();
    action();
  }
  // A sleeping device runs no timer, so one set for midnight could be hours late.
  const timer = setInterval(check, DATE_CHECK_MS);
  document.addEventListener("visibilitychange", check);
}

/** @param {string} id @param {boolean} [replace] leaves the present screen out of the history */
export function goToTable(id, replace = false) {
  if (replace) replaceScreen(`#/table/${id}`);
  else location.hash = `#/table/${id}`;
}

/** @param {string} mode @param {object} [details] @param {boolean} [replace] */
export async function startGame(mode, details = {}, replace = false) {
  spendTap();
  const date = modeOf({ mode }).dated ? { date: localDate() } : {};
  const from = location.hash;
  const { id } = await request("POST", "tables", { mode, ...date, ...details });
  // A player who has gone elsewhere meanwhile finds it on the home screen.
  if (location.hash === from) goToTable(id, replace);
}

/** Starts a ladder game. @param {string} level */
export const climbTo = (level) => startGame(level, { target: session.settings.ladder_target });
