// The daily's result in a few words, and as a text to share.

import { characterHead } from "../art/index.js";
import { request, requestSlowly, sentenceOf, site } from "../host.js";
import { say, sayCount } from "../language.js";
import { figure, handCount } from "../numbers.js";
import { session } from "../session.js";
import { fill, h, linkButton } from "../ui/dom.js";
import { caption } from "../ui/page.js";
import { copyButton } from "../ui/share.js";
import { dotted, resultLine, WITH_HINTS } from "./words.js";

/** @import { Daily, Par } from "./types.js" */

const MARKS = { "▲": say("▲ hand won"), "▼": say("▼ hand lost"), "=": say("= hand tied") };
const OWN_MACHINE = /^(localhost|127\.|\[::1])/;

/** @param {string} date @param {boolean} [calendar] with every earlier day @returns {Promise<Daily>} */
export const loadDaily = (date, calendar) => request("GET", `daily/${date}${calendar ? "?calendar" : ""}`);

/** @param {Daily} daily */
const streakWords = ({ streak }) =>
  streak > 1 && sayCount("{count}-day streak", "{count}-day streak", { count: streak });

/** "Won 262 to 140 · 3-day streak", or null until that day's first try is over. @param {string} date */
export async function dailyLine(date) {
  const daily = await loadDaily(date);
  if (daily.state === "deleted") return say("Today’s result was deleted");
  if (!daily.today) return null;
  const result = resultLine(daily.today);
  return dotted(daily.today.hinted ? `${result} ${WITH_HINTS}` : result, streakWords(daily));
}

/**
 * The first try's result with a Copy button, or null until it is finished.
 * @param {string} date @param {string} [beside] the id of the game that it is shown with, which may be a later try
 */
export async function dailyShare(date, beside) {
  const daily = await loadDaily(date);
  const panel = sharePanel(daily, linkButton(say("Calendar"), "#/daily"));
  if (beside && beside !== daily.today?.id)
    panel?.prepend(h("small", {}, say("Only the day’s first try counts:")));
  return panel;
}

/** Where anyone can play, if there is such a place. */
function publicLink() {
  if (!site) return session.public_url;
  return OWN_MACHINE.test(location.hostname) ? null : location.origin + location.pathname;
}

/** Requests under way, which a second screen shares. @type {Map<string | null, Promise<Par | null>>} */
const awaited = new Map();

/** @param {string | null} date */
function askForPar(date) {
  const answer =
    awaited.get(date) ??
    requestSlowly("GET", `daily/${date}/par`, undefined, () => {})
      .then(({ par }) => par)
      .finally(() => awaited.delete(date));
  awaited.set(date, answer);
  return answer;
}

/** @param {Par} par */
function parLine({ won, total, against, hands }) {
  const blanks = { total: figure(total), against: figure(against), hands: handCount(hands) };
  return won
    ? // Translators: par is what the Hard computer made of the same deals. {hands} is as in "3 hands".
      say("Par: Hard won {total} to {against} in {hands}", blanks)
    : say("Par: Hard lost {total} to {against} in {hands}", blanks);
}

/** A mark for each hand says who took it, and nothing of its cards. @param {Daily} daily @param {Par | null} par */
function sharedLines(daily, par) {
  const game = daily.today;
  if (!game) return [];
  const result = resultLine(game);
  /** @type {string[]} */
  const marks = game.scores.map(([own, other]) => (own > other ? "▲" : own < other ? "▼" : "="));
  const key = Object.entries(MARKS).flatMap(([mark, meaning]) => (marks.includes(mark) ? [meaning] : []));
  return [
    say("Rummy 500 daily, {date}", { date: game.date ?? "" }),
    // Translators: as in "Won 262 to 140 in 3 hands".
    game.hands ? say("{result} in {hands}", { result, hands: handCount(game.hands) }) : result,
    key.length > 0 && `${marks.join("")} (${key.join(", ")})`,
    par && parLine(par),
    dotted(game.hinted && say("With hints"), streakWords(daily)),
    publicLink(),
  ].filter(Boolean);
}

/** The par, and the text to share, which gains the par once that is known. @param {Daily} daily @param {HTMLElement} [extra] */
export function sharePanel(daily, extra) {
  if (!daily.today) return null;
  const box = h("textarea", { readonly: true, "aria-label": say("Result to share") });
  const line = h("p", { class: "par", role: "status" });
  /** @param {Par | null} par @param {string} title @param {string} text */
  function show(par, title, text) {
    const lines = sharedLines(daily, par);
    Object.assign(box, { value: lines.join("\n"), rows: lines.length });
    fill(line, characterHead(session.levels.hard), caption(title, text));
  }
  /** @param {Par | null} par */
  function showPar(par) {
    if (par) show(par, parLine(par), say("In your seat, with the same deals."));
    else show(null, say("No par here"), say("Hard cannot look ahead on this device."));
  }
  if (daily.par) showPar(daily.par);
  else {
    show(null, say("Working out the par…"), say("Hard is playing your seat."));
    askForPar(daily.today.date).then(showPar, (error) => show(null, say("No par yet"), sentenceOf(error)));
  }
  return h("div", { class: "daily-share" }, line, box, h("div", {}, copyButton(box), extra));
}
