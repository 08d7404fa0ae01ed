// The puzzles, at #/puzzles. With a theme after it, one of that theme begins at once.

import { deviceMemory } from "../device-memory.js";
import { openIdeas } from "../help/help.js";
import { request } from "../host.js";
import { say, sayCount } from "../language.js";
import { goToTable, localDate, onNewDay } from "../modes.js";
import { button, h, muted, stack } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { attempt, buttonsOver, problemLine, section, showPage } from "../ui/page.js";

/** @import { Screen } from "../types.js" */
/** @typedef {{today: ("open" | "solved" | "missed")[], due: number, themes: {theme: string, title: string, solved: number, count: number}[]}} Standing */

const STATES = { open: say("Not tried yet"), solved: say("Solved"), missed: say("Missed") };
/** The theme that the player chose at each table, which the next puzzle keeps. */
const themes = deviceMemory("puzzle themes", 1);

/** @param {string} [theme] @param {boolean} [replace] */
async function begin(theme, replace = false) {
  const { id } = await request("POST", `puzzles/${localDate()}`, theme ? { theme } : {});
  themes.set(id, theme ?? "");
  goToTable(id, replace);
}

/** @param {string} table */
export const nextPuzzle = (table) => begin(themes.get(table), true);

/** @param {string} table @returns {Promise<Standing>} */
export const noteAnswer = (table) => request("POST", `puzzles/${localDate()}/${table}`, {});

/** @param {Standing} standing */
export function todaysFive({ today }) {
  const marks = today.map((state, index) =>
    h(
      "li",
      { class: state, "aria-label": STATES[state] },
      state === "open" ? index + 1 : icon(state === "solved" ? "tick" : "close"),
    ),
  );
  return h("ol", { class: "five", "aria-label": say("Today’s five") }, marks);
}

/** @param {Standing} standing */
function whatIsNext({ today, due }) {
  if (today.includes("open")) return say("The same five for everyone today. Find the best move in each.");
  const again = sayCount(
    "{count} puzzle is back for another try.",
    "{count} puzzles are back for another try.",
    {
      count: due,
    },
  );
  return due ? again : say("That was today’s five. There are always more.");
}

/** @type {Screen} */
export async function puzzlesScreen(root, [theme], signal) {
  if (theme) return begin(theme, true);
  /** @type {Standing} */
  const standing = await request("GET", `puzzles/${localDate()}`);
  if (signal.aborted) return;
  const problem = problemLine();
  const rows = standing.themes.map(({ theme, title, solved, count }) =>
    h(
      "button",
      { onclick: attempt(problem, () => begin(theme)) },
      h("span", {}, title),
      " ",
      h("small", {}, say("{part} of {whole}", { part: solved, whole: count })),
      icon("next"),
    ),
  );
  const first = standing.today.includes("open") ? say("Next puzzle") : say("One more");
  const page = stack(
    section(
      say("Today’s five"),
      todaysFive(standing),
      muted(whatIsNext(standing)),
      problem,
      buttonsOver(problem)(first, () => begin(), "primary"),
    ),
    button([icon("hint"), say("Playing well")], openIdeas),
    section(say("Mistakes to avoid"), h("div", { class: "themes" }, rows)),
  );
  page.classList.add("titled");
  showPage(root, say("Puzzles"), page);
  onNewDay(page, () => puzzlesScreen(root, [], signal));
}
