// A chart with a dot for each game, and their running average.

import { say } from "../language.js";
import { figure } from "../numbers.js";
import { chart } from "./chart.js";
import { legend } from "./parts.js";
import { RESULT_TITLES, shortDate } from "./words.js";

/** @import { Figures } from "./types.js" */

/** @param {Figures["trend"]} trend of two games or more @param {string} description */
export function trendChart(trend, description) {
  const key = legend([
    ["won", RESULT_TITLES.won],
    ["lost", RESULT_TITLES.lost],
    ["line", say("Ten-game average")],
  ]);
  const last = trend.length - 1;
  return chart(
    {
      description,
      line: trend.map((game) => game.average),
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
