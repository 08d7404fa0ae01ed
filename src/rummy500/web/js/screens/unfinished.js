// The home screen's way back to a game, and the list of all that are unfinished.

import { shortDate } from "../history/words.js";
import { request } from "../host.js";
import { modeOf, PRESETS } from "../modes.js";
import { figure } from "../numbers.js";
import { loadSession, session } from "../session.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { attempt, caption, problemLine } from "../ui/page.js";

/** @import { Unfinished } from "../types.js" */

/** @param {Unfinished} game */
function titleOf(game) {
  const { title, setup, friends } = modeOf(game);
  if (game.replay) return `Daily of ${shortDate({ date: game.date, at: 0 })} again, not counted`;
  if (game.date) return `${title}, ${shortDate({ date: game.date, at: 0 })}`;
  return setup || friends ? title : `${PRESETS[game.preset].title} rules`;
}

/** @param {Unfinished} game */
function standingOf(game) {
  if (game.status === "lobby") return "Waiting to start";
  const rivals = game.names.filter((name, seat) => name && seat !== game.seat).join(", ");
  const turn = modeOf(game).friends && game.your_turn ? "Your turn · " : "";
  return `${turn}${figure(game.totals[game.seat])} to ${figure(game.against)} against ${rivals}`;
}

/** @param {Unfinished} game */
function lastPlayed({ updated }) {
  const time = new Date(updated * 1000).toLocaleTimeString(undefined, { timeStyle: "short" });
  return `Last played ${shortDate({ at: updated })}, ${time}`;
}

/** @param {Unfinished} game @param {HTMLElement} words */
const linkTo = (game, words) =>
  h("a", { class: "tile resume", href: `#/table/${game.id}` }, words, icon("next"));

/** @param {Unfinished} game */
function costOfRemoving(game) {
  if (game.status === "lobby")
    return game.seat ? "Your seat opens for someone else." : "The table closes for everyone.";
  if (modeOf(game).friends)
    return "You resign, and it leaves your games for good. The others keep their copy.";
  const tried = game.date && !game.replay ? " That day’s first try stays used." : "";
  return `It is deleted for good, and will not count in your statistics.${tried}`;
}

/** @param {() => void} changed */
function openList(changed) {
  const [list, problem] = [h("div", { class: "stack unfinished" }), problemLine()];
  /** @param {Unfinished} game */
  function row(game) {
    const onclick = attempt(problem, async () => {
      if (!(await confirmed("Remove this game?", costOfRemoving(game), "Remove", "Keep it"))) return;
      await request("DELETE", `tables/${game.id}`);
      await loadSession();
      changed();
      fill(list, session.unfinished.map(row));
      if (session.unfinished.length) list.parentElement?.focus();
      else dialog.close();
      announce("The game was removed.");
    });
    const words = caption(titleOf(game), standingOf(game));
    words.append(h("small", {}, lastPlayed(game)));
    const label = `Remove ${titleOf(game)}. ${lastPlayed(game)}`;
    return h(
      "div",
      {},
      linkTo(game, words),
      h("button", { class: "button", "aria-label": label, onclick }, "Remove"),
    );
  }
  fill(list, session.unfinished.map(row));
  const dialog = openDialog("Unfinished games", [problem, list]);
}

/** @param {() => void} changed after one is removed */
export function unfinishedGames(changed) {
  const [first, ...rest] = session.unfinished;
  if (!first) return null;
  const props = {
    class: "tile more",
    "aria-label": rest.length ? null : "Unfinished games",
    onclick: () => openList(changed),
  };
  return h(
    "div",
    { class: "continue" },
    linkTo(first, caption(`Continue · ${titleOf(first)}`, standingOf(first))),
    h("button", props, rest.length ? `${rest.length} more` : icon("menu")),
  );
}
