// The coach's part of the statistics: the costliest habits, and points lost a hand over time.

import { request, sentenceOf } from "../host.js";
import { reviewNext } from "../idle.js";
import { counted, figure } from "../numbers.js";
import { h, refill } from "../ui/dom.js";
import { attempt, caption, problemLine } from "../ui/page.js";
import { section } from "./parts.js";
import { tryAgain } from "./retry.js";
import { trendChart } from "./trend.js";

/** @import { Coaching } from "./types.js" */

/** For each kind, so that coming back from a practice table finds the page as tall as it was. @type {Map<string, Coaching>} */
const lastShown = new Map();

/** @param {Coaching} coaching */
function habitsPanel({ habits, hands, games, rough_hands: rough, waiting }) {
  const problem = problemLine();
  const rows = habits.map(({ habit, title, times, lost, positions }) => {
    const back = { title: "Back to the statistics", href: location.hash };
    const onclick = attempt(problem, () => tryAgain({ places: positions, at: 0, back }));
    return h(
      "li",
      {},
      caption(title, `${times} times, about ${counted(Math.round(lost), "point")}`),
      h("button", { class: "button", id: habit, "aria-label": `Practise: ${title}`, onclick }, "Practise"),
    );
  });
  const notes = [
    games > 0 && `From your ${counted(hands, "hand")} in ${counted(games, "recent game")}.`,
    rough > 0 && `The coach could judge ${rough} of those hands only roughly.`,
  ];
  const toCome = `The coach has ${counted(waiting.length, "game")} to go through, and does so while this page is left open.`;
  return section(
    "Your costliest habits",
    rows.length > 0 && h("ol", { class: "past-habits" }, rows),
    games > 0 && !rows.length && h("p", { class: "muted" }, "No kind of mistake has come up twice."),
    problem,
    waiting.length > 0 && h("p", { class: "muted" }, toCome),
    games > 0 && h("small", {}, notes.filter(Boolean).join(" ")),
  );
}

/** @param {Coaching} coaching */
function lossesPanel({ trend, lost_a_hand: lost, games }) {
  const title = "Points lost a hand";
  const average = `Mistakes cost you about ${counted(Math.round(lost ?? 0), "point")} a hand over ${counted(games, "recent game")}.`;
  if (trend.length < 2) return trend.length > 0 && section(title, h("p", { class: "muted" }, average));
  const [first, last] = [trend[0], trend[trend.length - 1]].map((game) => figure(game.average));
  const description = `Over ${trend.length} reviewed games, your average went from ${first} to ${last} points lost a hand.`;
  return section(title, trendChart(trend, description), h("small", {}, `${average} Lower is better.`));
}

/** The page does not wait for them, and they fill in as games are reviewed. @param {string} kind @param {AbortSignal} signal */
export function coachPanels(kind, signal) {
  const panels = h("div", { class: "stack past-coaching" });
  /** @param {Coaching} coaching */
  const draw = (coaching) =>
    refill(panels, coaching, () => [
      coaching.games + coaching.waiting.length > 0 && habitsPanel(coaching),
      lossesPanel(coaching),
    ]);
  /** @param {boolean} isFirst */
  async function load(isFirst) {
    try {
      /** @type {Coaching} */
      const coaching = await request("GET", `coaching?kind=${kind}`);
      lastShown.set(kind, coaching);
      draw(coaching);
      if (isFirst && coaching.waiting.length) reviewNext(coaching.waiting);
    } catch (error) {
      refill(panels, null, () => h("p", { class: "problem" }, sentenceOf(error)));
    }
  }
  addEventListener("reviewed", () => panels.isConnected && load(false), { signal });
  const known = lastShown.get(kind);
  if (known) draw(known);
  load(true);
  return panels;
}
