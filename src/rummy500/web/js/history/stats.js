// The statistics: headline figures, a chart, each mode, and the games behind them.

import { request } from "../host.js";
import { locale, say, sayIn } from "../language.js";
import { figure, gameCount, handCount } from "../numbers.js";
import { fill, h, linkButton, muted, stack } from "../ui/dom.js";
import { problemLine, section, select } from "../ui/page.js";
import { gameList, loadGames, recordsPanel } from "./games.js";
import { coachPanels } from "./habits.js";
import { fan, figureTable, figureTiles, hero, showing, showOverview } from "./parts.js";
import { trendChart } from "./trend.js";
import { kindTitle } from "./words.js";

/** @import { Screen } from "../types.js" */
/** @import { Figures } from "./types.js" */

const NONE = "–";

/** @param {Figures} figures */
const pointsAHand = ({ points_a_hand }) => (points_a_hand === null ? NONE : figure(points_a_hand));

/** @param {Figures} figures */
function headline(figures) {
  const { games, wins, best_hand: best } = figures;
  const share = (wins / (games || 1)).toLocaleString(locale, { style: "percent" });
  return figureTiles([
    [sayIn("games", "Won"), share, say("{part} of {whole}", { part: wins, whole: gameCount(games) })],
    // Translators: the longest run of wins, in small type after the present one.
    [say("Wins in a row"), figures.streak, say("best {number}", { number: figures.best_streak })],
    // Translators: it follows an average, as in "42 over 12 hands".
    [say("Points a hand"), pointsAHand(figures), say("over {hands}", { hands: handCount(figures.hands) })],
    [
      say("Best hand"),
      best ? figure(best.score) : NONE,
      best && h("a", { href: `#/record/${best.game}/${best.hand}` }, say("Replay it")),
    ],
  ]);
}

/** @param {Figures} figures */
function trendPanel({ trend }) {
  const title = say("Points a hand over time");
  if (trend.length < 2)
    return section(title, muted(say("The chart starts once you have played hands in two games.")));
  return section(title, trendChart(trend));
}

/** @param {Figures[]} kinds the first is all games */
function modesPanel([all, ...kinds]) {
  const rows = kinds.map((figures) => [
    kindTitle(figures.kind),
    h(
      "span",
      { class: "past-share", "--share": figures.wins / figures.games },
      say("{part} of {whole}", { part: figures.wins, whole: figures.games }),
    ),
    figures.best_streak,
    pointsAHand(figures),
    figures.best_hand ? figure(figures.best_hand.score) : NONE,
  ]);
  const hints = all.hinted > 0 && [" ", say("You used hints in {games}.", { games: gameCount(all.hinted) })];
  const table = figureTable(
    say("By mode and level"),
    [say("Mode"), sayIn("games", "Won"), say("Best streak"), say("Points a hand"), say("Best hand")],
    rows,
    "past-table past-modes",
  );
  return section(
    say("By mode and level"),
    table,
    h(
      "small",
      {},
      say(
        "Resigning is a loss. Only a daily’s first try counts, and only the hands that you played yourself.",
      ),
      hints,
    ),
  );
}

const welcome = () =>
  hero(
    fan(["JH", "QH", "KH", "AH"]),
    h("h2", {}, say("No finished games yet")),
    muted(say("Your wins, streaks and best hands gather here, with every game to replay and review.")),
    linkButton(say("Choose a game"), "#/", "primary"),
  );

/** @type {Screen} */
export async function statsScreen(root, [asked = "all"], signal) {
  const [content, problem] = [h("div", { class: "stack" }), problemLine()];
  let wanted = asked;

  async function load() {
    const asking = wanted;
    /** @type {{kinds: Figures[], largest_record: number}} */
    const { kinds, ...limits } = await request("GET", "stats");
    const figures = kinds.find(({ kind }) => kind === asking) ?? kinds[0];
    const games = await loadGames(figures.kind);
    if (signal.aborted || wanted !== asking) return;
    wanted = figures.kind;
    history.replaceState(null, "", figures === kinds[0] ? "#/stats" : `#/stats/${figures.kind}`);
    const records = recordsPanel(figures.kind, games.count, limits, changed, signal);
    const list = games.count > 0 && gameList(figures.kind, games, changed);
    if (!figures.games)
      return fill(content, h("div", { class: "past-narrow stack" }, list || welcome(), records));

    const titles = kinds.map(({ kind }) => /** @type {[string, string]} */ ([kind, kindTitle(kind)]));
    const filter = select(titles, figures.kind, choose);
    Object.assign(filter, { id: "kind", className: "past-filter", ariaLabel: say("Games to count") });
    const hadFocus = document.activeElement?.id === filter.id;
    const columns = [
      stack(trendPanel(figures), coachPanels(figures.kind, signal)),
      stack(modesPanel(kinds), list, records),
    ];
    fill(
      content,
      kinds.length > 2 && filter,
      headline(figures),
      h("div", { class: "past-columns" }, columns),
    );
    if (hadFocus) filter.focus();
  }

  /** @param {string} kind */
  function choose(kind) {
    wanted = kind;
    return showing(problem, load);
  }

  async function changed() {
    await showing(problem, load);
    root.querySelector("h1")?.focus();
  }

  await load();
  if (!signal.aborted) showOverview(root, "stats", problem, content);
}
