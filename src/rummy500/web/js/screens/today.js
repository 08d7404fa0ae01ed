// The home screen's tile for the daily: it deals until the day's first try is over, and then leads to the result.

import { site } from "../host.js";
import { locale, say } from "../language.js";
import { localDate, onNewDay } from "../modes.js";
import { session } from "../session.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { caption } from "../ui/page.js";

/** @param {string} date @returns {Promise<string | null>} null unless that day's first try is over */
const resultOf = (date) =>
  import("../history/daily.js").then(({ dailyLine }) => dailyLine(date)).catch(() => null);

/** @param {(event: Event) => unknown} deal */
export function dailyTile(deal) {
  /** @type {Promise<string | null>} */
  let result;
  /** @param {Event} event */
  async function onclick(event) {
    site?.showWaiting();
    const isOver = await result;
    if (location.hash.length > "#/".length) return;
    if (isOver) location.hash = "#/daily";
    else deal(event);
  }
  const tile = h("button", { class: "tile daily", onclick });
  /** @param {string} line */
  const draw = (line) => fill(tile, icon("calendar"), caption(say("Quick 250"), line));

  async function show() {
    const today = new Date().toLocaleDateString(locale, { day: "numeric", month: "short" });
    const isBegun = session.unfinished.some((game) => game.date === localDate() && !game.replay);
    draw(isBegun ? say("Under way") : say("Daily, {date}", { date: today }));
    result = resultOf(localDate());
    const line = await result;
    if (line) tile.querySelector("small")?.replaceChildren(line);
  }
  show();
  onNewDay(tile, show);
  return tile;
}
