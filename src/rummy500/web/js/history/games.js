// The list of past games, and what a player can do with their records.

import { download, request } from "../host.js";
import { around, listed, listedAs, say, sayCount } from "../language.js";
import { figure, gameCount, handCount } from "../numbers.js";
import { session } from "../session.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { button, h, linkButton, muted, p } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { attempt, caption, problemLine, section } from "../ui/page.js";
import { backupButtons, filePicker } from "./backups.js";
import { openFile } from "./source.js";
import { dotted, kindTitle, RESULT_TITLES, resultLine, shortDate, standingsLine } from "./words.js";

/** @import { PastGame } from "./types.js" */
/** @typedef {{games: PastGame[], count: number}} Page */

const SHARED_STAYS = say("Friends keep their own copy of a game you shared, without your chat.");
const DAILY_STAYS = say(
  "A deleted daily keeps its place in your streak, and that day’s first try stays used.",
);

/** @param {string} kind @param {number} skip @returns {Promise<Page>} */
export const loadGames = (kind, skip = 0) => request("GET", `records?kind=${kind}&skip=${skip}`);

/** @param {PastGame} game */
function against(game) {
  const names = listedAs(game.rivals, (name) => h("bdi", {}, name));
  return around(say("Against {names}"), { names }).flat();
}

/** A game around one screen is nobody's own win or loss. @param {PastGame} game */
function winnersOf({ standings }) {
  const winners = standings.filter(([, , won]) => won).map(([name]) => name);
  const names = listed(winners);
  return winners.length > 1 ? say("{names} won", { names }) : say("{name} won", { name: names });
}

/** @param {PastGame} game */
// Translators: remarks on a listed game: hints were used, and it is left out of the statistics.
const remarksOn = (game) => [game.hinted && say("hints"), !game.counts && say("not counted")];

/** @param {PastGame} game @param {() => Promise<void>} changed */
function openGame(game, changed) {
  const problem = problemLine();
  const remove = attempt(problem, async () => {
    const remark = session.modes[game.kind]?.friends
      ? SHARED_STAYS
      : game.date && game.counts
        ? DAILY_STAYS
        : "";
    const text = `${say("It leaves your games and statistics for good.")} ${remark}`;
    if (!(await confirmed(say("Delete this game?"), text, say("Delete"), say("Keep it")))) return;
    await request("DELETE", `records/${game.id}`);
    dialog.close();
    await changed();
    announce(say("The game was deleted."));
  });
  const save = attempt(problem, () => download(`records/${game.id}/text`));
  const actions = [
    game.hands > 0 && linkButton(say("Replay"), `#/record/${game.id}`, "primary"),
    (game.standings.length ? game.hands : game.own_hands) > 0 &&
      linkButton(say("Review"), `#/review/${game.id}`),
    game.hands > 0 && button([icon("download"), say("Download")], save),
    button(say("Delete"), remove, "loss"),
  ];
  const isShared = game.standings.length > 0;
  const facts = dotted(kindTitle(game.kind), shortDate(game), handCount(game.hands), ...remarksOn(game));
  const body = [
    p(isShared ? standingsLine(game.standings) : against(game), h("br"), h("small", {}, facts)),
    problem,
    h("div", { class: "past-buttons" }, actions),
  ];
  const dialog = openDialog(isShared ? winnersOf(game) : resultLine(game), body, { kind: "small" });
}

/** @param {PastGame} game */
function scoreOf(game) {
  const total = h("span", {}, figure(game.total));
  if (game.against === null) return total;
  // Translators: a game's score, as in "262 to 140".
  const parts = around(say("{total} to {against}", { against: figure(game.against) }), { total });
  return parts.map((part) => (part === total ? part : part && h("small", {}, part)));
}

/** @param {PastGame} game @param {() => Promise<void>} changed */
function gameRow(game, changed) {
  const isShared = game.standings.length > 0;
  const row = h(
    "button",
    { "aria-haspopup": "dialog", onclick: () => openGame(game, changed) },
    h("i", { class: isShared ? "" : game.result === "won" ? "won" : "lost" }),
    caption(
      session.modes[game.kind]?.friends ? against(game) : kindTitle(game.kind),
      dotted(isShared ? winnersOf(game) : RESULT_TITLES[game.result], shortDate(game), ...remarksOn(game)),
    ),
    " ",
    game.hands > 0 && !isShared && h("span", { class: "score" }, scoreOf(game)),
    icon("next"),
  );
  return h("li", {}, row);
}

/** @param {string} kind @param {Page} first @param {() => Promise<void>} changed */
export function gameList(kind, first, changed) {
  const [list, problem] = [h("ul", { class: "past-games" }), problemLine()];
  const showMore = attempt(problem, async () =>
    add(await loadGames(kind, list.childElementCount))[0]?.focus(),
  );
  const more = button(say("Earlier games"), showMore);
  /** @param {Page} page */
  function add({ games, count }) {
    const rows = games.map((game) => gameRow(game, changed));
    list.append(...rows);
    more.hidden = list.childElementCount >= count;
    return rows.map((row) => row.querySelector("button"));
  }
  add(first);
  return section(say("Your games"), list, problem, more);
}

/** @param {string} kind @param {number} count @param {() => Promise<void>} changed */
async function deleteAll(kind, count, changed) {
  const games = gameCount(count);
  const scope =
    kind === "all"
      ? say("Every finished game goes for good, with its part in your statistics.")
      : say("Only the games under “{mode}” go, for good, with their part in your statistics.", {
          mode: kindTitle(kind),
        });
  const mode = session.modes[kind];
  const remarks = [
    scope,
    say("Save a backup first if you may want them. Unfinished games stay, and so does the ladder."),
    (kind === "all" || mode?.friends) && SHARED_STAYS,
    (kind === "all" || mode?.dated) && DAILY_STAYS,
  ];
  const [question, yes] = [say("Delete {games}?", { games }), say("Delete {games}", { games })];
  if (!(await confirmed(question, remarks.filter(Boolean).join(" "), yes, say("Cancel")))) return;
  const { deleted } = await request("DELETE", `records?kind=${kind}`);
  await changed();
  announce(sayCount("Deleted {count} game.", "Deleted {count} games.", { count: deleted }));
}

/**
 * @param {string} kind on show @param {number} count of the games of that kind
 * @param {{largest_record: number}} limits in bytes
 * @param {() => Promise<void>} changed @param {AbortSignal} signal
 */
export function recordsPanel(kind, count, limits, changed, signal) {
  const problem = problemLine();
  const record = filePicker(problem, ([file]) => openFile(file, limits.largest_record));
  const { working, save, bringIn, folder } = backupButtons(problem, changed, signal);
  const removeAll = attempt(problem, () => deleteAll(kind, count, changed));
  return section(
    // Translators: the files that games are written down in, not best scores.
    say("Records"),
    muted(
      say("A record is a small text file with every deal and move of a game."),
      " ",
      say("A backup carries your games, statistics, settings and saved rules to any other device."),
    ),
    problem,
    record,
    working,
    h(
      "div",
      { class: "past-buttons" },
      save,
      bringIn,
      folder,
      button(say("Open a record"), () => record.click()),
      count > 0 && button(kind === "all" ? say("Delete all") : say("Delete these"), removeAll, "loss"),
    ),
  );
}
