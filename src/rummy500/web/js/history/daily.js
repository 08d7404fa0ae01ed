// The daily's result in a few words, and as a text to share.

import { request } from "../host.js";
import { counted } from "../numbers.js";
import { h } from "../ui/dom.js";
import { copyButton } from "../ui/share.js";
import { resultLine } from "./words.js";

/** @import { Daily } from "./types.js" */

/** @param {string} date @param {boolean} [calendar] with every earlier day @returns {Promise<Daily>} */
export const loadDaily = (date, calendar) => request("GET", `daily/${date}${calendar ? "?calendar" : ""}`);

/** @param {Daily} daily */
const streakWords = ({ streak }) => (streak > 1 ? [`${streak}-day streak`] : []);

/** "Won 262 to 140 · 3-day streak", or null until that day's first try is over. @param {string} date */
export async function dailyLine(date) {
  const daily = await loadDaily(date);
  if (daily.state === "deleted") return "Today’s result was deleted";
  if (!daily.today) return null;
  return [resultLine(daily.today) + (daily.today.hinted ? " with hints" : ""), ...streakWords(daily)].join(
    " · ",
  );
}

/**
 * The first try's result with a Copy button, or null until it is finished.
 * @param {string} date @param {string} [beside] the id of the game that it is shown with, which may be a later try
 */
export async function dailyShare(date, beside) {
  const daily = await loadDaily(date);
  const panel = sharePanel(daily, h("a", { class: "button", href: "#/daily" }, "Calendar"));
  if (beside && beside !== daily.today?.id)
    panel?.prepend(h("small", {}, "Only the day’s first try counts:"));
  return panel;
}

/** A mark for each hand says who took it, and nothing of its cards. @param {Daily} daily @param {HTMLElement} [extra] */
export function sharePanel(daily, extra) {
  const game = daily.today;
  if (!game) return null;
  const marks = game.scores.map(([own, other]) => (own > other ? "▲" : own < other ? "▼" : "=")).join("");
  const lines = [
    `Rummy 500 daily, ${game.date}`,
    resultLine(game) + (game.hands ? ` in ${counted(game.hands, "hand")}` : ""),
    [marks, game.hinted && "With hints", ...streakWords(daily)].filter(Boolean).join(" · "),
  ].filter(Boolean);
  const box = h(
    "textarea",
    { readonly: true, rows: lines.length, "aria-label": "Result to share" },
    lines.join("\n"),
  );
  const copy = copyButton(box);
  return h("div", { class: "daily-share" }, box, h("div", {}, copy, extra));
}
