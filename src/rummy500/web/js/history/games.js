// The list of past games, and what a player can do with their records.

import { download, request } from "../host.js";
import { counted, figure } from "../numbers.js";
import { session } from "../session.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { attempt, problemLine } from "../ui/page.js";
import { section } from "./parts.js";
import { openFile } from "./source.js";
import { kindTitle, RESULT_TITLES, resultLine, shortDate } from "./words.js";

/** @import { PastGame } from "./types.js" */
/** @typedef {{games: PastGame[], count: number}} Page */

const SHARED_STAYS = "Friends keep their own copy of a game you shared.";
const DAILY_STAYS = "A deleted daily still uses up that day’s first try.";

/** @param {string} kind @param {number} skip @returns {Promise<Page>} */
export const loadGames = (kind, skip = 0) => request("GET", `records?kind=${kind}&skip=${skip}`);

/** @param {PastGame} game */
const rivalsOf = (game) => game.rivals.flatMap((name, index) => [index ? ", " : "", h("bdi", {}, name)]);

/** @param {PastGame} game */
const remarksOn = (game) => (game.hinted ? " · hints" : "") + (game.counts ? "" : " · not counted");

/** @param {PastGame} game @param {() => Promise<void>} changed */
function openGame(game, changed) {
  const problem = problemLine();
  const remove = attempt(problem, async () => {
    const remark = session.modes[game.kind]?.friends
      ? SHARED_STAYS
      : game.date && game.counts
        ? DAILY_STAYS
        : "";
    const text = `It leaves your games and statistics for good. ${remark}`;
    if (!(await confirmed("Delete this game?", text, "Delete", "Keep it"))) return;
    await request("DELETE", `records/${game.id}`);
    dialog.close();
    await changed();
    announce("The game was deleted.");
  });
  const save = attempt(problem, () => download(`records/${game.id}/text`));
  const actions = [
    game.hands > 0 && h("a", { class: "button primary", href: `#/record/${game.id}` }, "Replay"),
    game.hands > 0 && h("a", { class: "button", href: `#/review/${game.id}` }, "Review"),
    game.hands > 0 && h("button", { class: "button", onclick: save }, icon("download"), "Download"),
    h("button", { class: "button loss", onclick: remove }, "Delete"),
  ];
  const facts = `${kindTitle(game.kind)} · ${shortDate(game)} · ${counted(game.hands, "hand")}${remarksOn(game)}`;
  const body = [
    h("p", {}, "Against ", rivalsOf(game), h("br"), h("small", {}, facts)),
    problem,
    h("div", { class: "past-buttons" }, actions),
  ];
  const dialog = openDialog(resultLine(game), body, { kind: "small" });
}

/** @param {PastGame} game @param {() => Promise<void>} changed */
function gameRow(game, changed) {
  const button = h(
    "button",
    { "aria-haspopup": "dialog", onclick: () => openGame(game, changed) },
    h("i", { class: game.result === "won" ? "won" : "lost" }),
    h(
      "span",
      { class: "caption" },
      h("b", {}, session.modes[game.kind]?.friends ? ["Against ", ...rivalsOf(game)] : kindTitle(game.kind)),
      " ",
      h("small", {}, `${RESULT_TITLES[game.result]} · ${shortDate(game)}${remarksOn(game)}`),
    ),
    " ",
    game.hands > 0 &&
      h("span", { class: "score" }, figure(game.total), h("small", {}, ` to ${figure(game.against)}`)),
    icon("next"),
  );
  return h("li", {}, button);
}

/** @param {string} kind @param {Page} first @param {() => Promise<void>} changed */
export function gameList(kind, first, changed) {
  const [list, problem] = [h("ul", { class: "past-games" }), problemLine()];
  const showMore = attempt(problem, async () =>
    add(await loadGames(kind, list.childElementCount))[0]?.focus(),
  );
  const more = h("button", { class: "button", onclick: showMore }, "Earlier games");
  /** @param {Page} page */
  function add({ games, count }) {
    const rows = games.map((game) => gameRow(game, changed));
    list.append(...rows);
    more.hidden = list.childElementCount >= count;
    return rows.map((row) => row.querySelector("button"));
  }
  add(first);
  return section("Your games", list, problem, more);
}

/** @param {boolean} hasGames @param {number} largest record, in bytes @param {() => Promise<void>} changed */
export function recordsPanel(hasGames, largest, changed) {
  const problem = problemLine();
  const open = attempt(problem, async () => {
    const [file] = picker.files ?? [];
    // Emptied afterwards, so that the same file can be chosen again once it is mended.
    if (file) await openFile(file, largest).finally(() => Object.assign(picker, { value: "" }));
  });
  const picker = h("input", { type: "file", hidden: true, onchange: open });
  const removeAll = attempt(problem, async () => {
    const text = `Your finished games and statistics go for good, so export them first if you may want them. Unfinished games stay. ${SHARED_STAYS} ${DAILY_STAYS}`;
    if (!(await confirmed("Delete all your games?", text, "Delete all", "Keep them"))) return;
    await request("DELETE", "records");
    await changed();
    announce("Your finished games were deleted.");
  });
  const exportAll = attempt(problem, () => download("records/archive"));
  return section(
    "Records",
    h("p", { class: "muted" }, "A record is a small text file with every deal and move of a game."),
    problem,
    picker,
    h(
      "div",
      { class: "past-buttons" },
      h("button", { class: "button wide", onclick: () => picker.click() }, "Open a record"),
      hasGames && [
        h("button", { class: "button", onclick: exportAll }, icon("download"), "Export all"),
        h("button", { class: "button loss", onclick: removeAll }, "Delete all"),
      ],
    ),
  );
}
