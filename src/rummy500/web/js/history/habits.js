// The coach's part of the statistics: the costliest habits, and points lost a hand over time.

import { request, sentenceOf } from "../host.js";
import { reviewNext } from "../idle.js";
import { say, sayCount } from "../language.js";
import { gameCount, pointCount } from "../numbers.js";
import { button, h, muted, refill } from "../ui/dom.js";
import { attempt, caption, problemLine, section } from "../ui/page.js";
import { levelPanel } from "./level.js";
import { tryAgain } from "./retry.js";
import { trendChart } from "./trend.js";

/** @import { Coaching } from "./types.js" */

/** For each kind, so that coming back from a practice table finds the page as tall as it was. @type {Map<string, Coaching>} */
const lastShown = new Map();

/** @param {number} count */
const recentGames = (count) => sayCount("{count} recent game", "{count} recent games", { count });

/** @param {Coaching} coaching */
function habitsPanel({ habits, hands, games, waiting }) {
  const problem = problemLine();
  const rows = habits.map(({ habit, title, times, lost, positions }) => {
    const back = { title: say("Back to the statistics"), href: location.hash };
    const onclick = attempt(problem, () => tryAgain({ places: positions, at: 0, back }));
    return h(
      "li",
      {},
      caption(
        title,
        sayCount("{count} time, about {points}", "{count} times, about {points}", {
          count: times,
          points: pointCount(Math.round(lost)),
        }),
      ),
      button(say("Practise"), onclick, "", {
        id: habit,
        "aria-label": say("Practise: {habit}", { habit: title }),
      }),
    );
  });
  const source = sayCount(
    "From your {count} hand in {recent_games}.",
    "From your {count} hands in {recent_games}.",
    { count: hands, recent_games: recentGames(games) },
  );
  const toCome = say("The coach has {games} to go through, and does so while this page is left open.", {
    games: gameCount(waiting.length),
  });
  return section(
    say("Your costliest habits"),
    rows.length > 0 && h("ol", { class: "past-habits" }, rows),
    games > 0 && !rows.length && muted(say("No kind of mistake has come up twice.")),
    problem,
    waiting.length > 0 && muted(toCome),
    games > 0 && h("small", {}, source),
  );
}

/** @param {Coaching} coaching */
function lossesPanel({ trend, lost_a_hand: lost, games }) {
  const title = say("Points lost a hand");
  const average = say("Mistakes cost you about {points} a hand over {recent_games}.", {
    points: pointCount(Math.round(lost ?? 0)),
    recent_games: recentGames(games),
  });
  if (trend.length < 2) return trend.length > 0 && section(title, muted(average));
  return section(title, trendChart(trend), h("small", {}, average, " ", say("Lower is better.")));
}

/** The page does not wait for them, and they fill in as games are reviewed. @param {string} kind @param {AbortSignal} signal */
export function coachPanels(kind, signal) {
  const panels = h("div", { class: "stack past-coaching" });
  /** @param {Coaching} coaching */
  const draw = (coaching) =>
    refill(panels, coaching, () => [
      coaching.games + coaching.waiting.length > 0 && levelPanel(coaching.level),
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
