// A chart with a dot for each game, and their running average.

import { say } from "../language.js";
import { figure } from "../numbers.js";
import { chart } from "./chart.js";
import { legend } from "./parts.js";
import { RESULT_TITLES, shortDate } from "./words.js";

/** @import { Figures } from "./types.js" */

/** @param {Figures["trend"]} trend of two games or more */
export function trendChart(trend) {
  const line = trend.map((game) => game.average);
  const key = legend([
    ["won", RESULT_TITLES.won],
    ["lost", RESULT_TITLES.lost],
    ...(line.at(-2) === null ? [] : [/** @type {[string, string]} */ (["line", say("Ten-game average")])]),
  ]);
  const points = trend.map((game) => game.points);
  // It claims no trend: the luck of the deal is larger than any that a few dozen games could show.
  const description = say(
    "Your last {number} games, which ranged from {lowest} to {highest} points a hand.",
    {
      number: trend.length,
      lowest: figure(Math.min(...points)),
      highest: figure(Math.max(...points)),
    },
  );
  const last = trend.length - 1;
  return chart(
    {
      description,
      line,
      spell: figure,
      dots: trend.map((game, at) => ({ at, value: game.points, kind: game.won ? "won" : "lost" })),
      labels: [
        { at: 0, text: shortDate(trend[0]), anchor: "start" },
        { at: last, text: shortDate(trend[last]), anchor: "end" },
      ],
    },
    key,
  );
}
