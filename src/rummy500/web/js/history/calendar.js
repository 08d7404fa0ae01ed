// The daily's own screen: today, the streak and a month of results.

import { capitalised, locale, say, sayCount, sayIn } from "../language.js";
import { localDate, onNewDay, startGame } from "../modes.js";
import { figure } from "../numbers.js";
import { button, fill, h, iconButton, linkButton, muted, setProps, stack } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { attempt, problemLine, section } from "../ui/page.js";
import { loadDaily, sharePanel } from "./daily.js";
import { fan, figureTable, figureTiles, hero, legend, showOverview } from "./parts.js";
import { dayOf, dotted, handTitle, kindTitle, RESULT_TITLES, resultLine, WITH_HINTS } from "./words.js";

/** @import { Screen } from "../types.js" */
/** @import { Daily, PastGame } from "./types.js" */

const REPLAY = say("Play it again, not counted");

/** @type {Record<string, string[]>} */
const INVITATIONS = {
  open: [
    say("Today’s deal is waiting"),
    say("A game to 250 against Medium, with the same cards for everyone."),
    say("Play today’s deal"),
  ],
  begun: [
    say("Today’s game is under way"),
    say("Play it to the end to add today to your streak."),
    say("Go on with it"),
  ],
  deleted: [
    say("Today’s result was deleted"),
    say("Only the day’s first try counts, and that is used."),
    REPLAY,
  ],
};

/** As `Date.getDay` counts. */
function firstWeekday() {
  const region = /** @type {any} */ (new Intl.Locale(locale));
  return ((region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 1) % 7;
}

/** @param {Date} day @param {PastGame | undefined} game */
function dayCell(day, game) {
  const [date, today] = [localDate(day), localDate()];
  const props = { class: date > today ? "day later" : "day", "aria-current": date === today ? "date" : null };
  if (!game) return h("td", {}, h("span", props, day.getDate()));
  const said = `: ${resultLine(game)}${game.hinted ? `, ${WITH_HINTS}` : ""}`;
  const look = `day ${game.result === "won" ? "won" : "lost"}${game.hinted ? " hinted" : ""}`;
  const href = game.hands ? `#/record/${game.id}` : null;
  const text = [day.getDate(), h("span", { class: "unseen" }, said)];
  return h("td", {}, h(href ? "a" : "span", { ...props, class: look, href }, text));
}

/** @param {Date} month its first day @param {PastGame[]} games */
function monthTable(month, games) {
  const blanks = (month.getDay() - firstWeekday() + 7) % 7;
  /** @param {number} place in the grid */
  const dayAt = (place) => new Date(month.getFullYear(), month.getMonth(), 1 - blanks + place, 12);
  const length = new Date(month.getFullYear(), month.getMonth() + 1, 0).getDate();
  /** @param {number} week @param {(day: Date) => HTMLElement} cell */
  const row = (week, cell) => h("tr", {}, ...Array.from({ length: 7 }, (_, i) => cell(dayAt(week * 7 + i))));
  const head = row(0, (day) =>
    h("th", { scope: "col" }, day.toLocaleDateString(locale, { weekday: "short" })),
  );
  const weeks = Array.from({ length: Math.ceil((blanks + length) / 7) }, (_, week) =>
    row(week, (day) => {
      const game = games.find(({ date }) => date === localDate(day));
      return day.getMonth() === month.getMonth() ? dayCell(day, game) : h("td");
    }),
  );
  return h("table", { "aria-labelledby": "month" }, h("thead", {}, head), h("tbody", {}, weeks));
}

/** @param {PastGame[]} games the oldest first */
function calendar(games) {
  const monthsOf = (/** @type {Date} */ day) => day.getFullYear() * 12 + day.getMonth();
  const latest = monthsOf(new Date());
  const earliest = Math.min(latest, monthsOf(dayOf(games[0]?.date ?? localDate())));
  let shown = latest;
  const [title, grid] = [h("h2", { id: "month", "aria-live": "polite" }), h("div")];
  const earlier = iconButton(say("Month before"), icon("back"), () => show(-1));
  const later = iconButton(say("Month after"), icon("next"), () => show(1));
  /** @param {number} step */
  function show(step) {
    shown = Math.max(earliest, Math.min(latest, shown + step));
    const month = new Date(Math.floor(shown / 12), shown % 12, 1, 12);
    title.textContent = capitalised(month.toLocaleDateString(locale, { month: "long", year: "numeric" }));
    setProps(earlier, { "aria-disabled": shown === earliest });
    setProps(later, { "aria-disabled": shown === latest });
    fill(grid, monthTable(month, games));
  }
  show(0);
  const key = legend([
    ["won", RESULT_TITLES.won],
    ["lost", RESULT_TITLES.lost],
    ["hinted", say("With hints")],
  ]);
  return h(
    "section",
    { class: "panel stack daily-calendar" },
    h("header", {}, earlier, title, later),
    grid,
    key,
  );
}

/** @param {Daily} daily */
function todaysPanel(daily) {
  const game = daily.today;
  const date = new Date().toLocaleDateString(locale, { weekday: "long", day: "numeric", month: "long" });
  const heading = h("p", { class: "past-kicker" }, dotted(kindTitle("daily"), date));
  const problem = problemLine();
  const onclick = attempt(problem, () => startGame("daily"));
  if (!game) {
    const [title, line, action] = INVITATIONS[daily.state];
    const play = button(action, onclick, "primary");
    return hero(heading, fan(["QC", "QD", "QS"]), h("h2", {}, title), muted(line), problem, play);
  }
  const hands = game.scores.map((scores, index) => [handTitle(index + 1), ...scores.map(figure)]);
  const links = [
    linkButton(say("Replay"), `#/record/${game.id}`),
    linkButton(say("Review"), `#/review/${game.id}`),
  ];
  return hero(
    heading,
    h("h2", {}, resultLine(game), game.hinted && h("small", {}, ` ${WITH_HINTS}`)),
    sharePanel(daily),
    game.hands > 0 &&
      h(
        "details",
        {},
        h("summary", {}, say("Hand by hand")),
        figureTable(say("Scores"), [sayIn("deal", "Hand"), say("You"), game.rivals[0]], hands),
      ),
    problem,
    h("div", { class: "past-buttons" }, game.hands > 0 && links, button(REPLAY, onclick, "wide")),
  );
}

/** @type {Screen} */
export async function dailyScreen(root, _, signal) {
  const daily = await loadDaily(localDate(), true);
  if (signal.aborted) return;
  const wins = daily.days.filter((game) => game.result === "won").length;
  // Translators: the unit alone. Its number stands before it in larger type.
  const days = (/** @type {number} */ count) => sayCount("day", "days", { count });
  const figures = figureTiles([
    [say("Streak"), daily.streak, days(daily.streak)],
    [say("Best streak"), daily.best_streak, days(daily.best_streak)],
    // Translators: it follows the number of days won, as in "3 of 5 days".
    [
      sayIn("games", "Won"),
      wins,
      sayCount("of {count} day", "of {count} days", { count: daily.days.length }),
    ],
  ]);
  const trust = muted(
    say(
      "Only your first try of a day counts. Playing it to the end keeps the streak going, won or lost; resigning does not. The deal goes by this device’s date and nobody checks a shared result, so a fair game is up to you.",
    ),
  );
  const columns = [
    todaysPanel(daily),
    stack(figures, calendar(daily.days)),
    section(say("The daily is on trust"), trust),
  ];
  showOverview(root, "daily", h("div", { class: "past-columns daily-columns" }, columns));
  const redraw = attempt(problemLine(), () => dailyScreen(root, [], signal));
  onNewDay(figures, () => redraw(undefined));
}
