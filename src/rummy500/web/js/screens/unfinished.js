// The home screen's way back to a game, and the list of all that are unfinished.

import { shortDate, standingsLine } from "../history/words.js";
import { request } from "../host.js";
import { listed, locale, say } from "../language.js";
import { modeOf, PRESETS } from "../modes.js";
import { figure, moreCount } from "../numbers.js";
import { loadSession, session } from "../session.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { attempt, caption, problemLine, tileTo } from "../ui/page.js";

/** @import { Unfinished } from "../types.js" */

/** @param {Unfinished} game */
function titleOf(game) {
  const { title, setup, friends } = modeOf(game);
  if (game.shared) return say("Around one screen");
  if (game.replay)
    return say("Daily of {date} again, not counted", { date: shortDate({ date: game.date, at: 0 }) });
  if (game.date) return `${title}, ${shortDate({ date: game.date, at: 0 })}`;
  return setup || friends || game.house_rules
    ? title
    : say("{preset} rules", { preset: PRESETS[game.preset].title });
}

/** @param {Unfinished} game */
function standingOf(game) {
  if (game.invited) return say("You are invited to a rematch");
  if (game.status === "lobby") return say("Waiting to start");
  if (game.shared) return standingsLine(game.names.map((name, seat) => [name, game.totals[seat]]));
  const rivals = listed(game.rivals.map((seat) => game.names[seat]));
  const [total, against] = [game.totals[game.seat], game.against].map(figure);
  if (game.status === "over") return say("See how it ended against {names}", { names: rivals });
  if (game.stand_in) return say("A computer is playing your seat.");
  return say("{total} to {against} against {names}", { total, against, names: rivals });
}

/** @param {Unfinished} game */
const isAwaited = (game) => game.your_turn && modeOf(game).friends;

export const awaitingGames = () => session.unfinished.filter(isAwaited);

/** The host lists such a game first. */
export const isAwaitedByFriends = () => session.unfinished.slice(0, 1).some(isAwaited);

/** What the game wants of the player, if anything. @param {Unfinished} game */
function callOf(game) {
  if (game.invited) return say("Rematch");
  return isAwaited(game) ? say("Your turn") : game.status === "over" && say("Game over");
}

/** @param {Unfinished} game */
function lastPlayed({ updated }) {
  const time = new Date(updated * 1000).toLocaleTimeString(locale, { timeStyle: "short" });
  return say("Last played {date}, {time}", { date: shortDate({ at: updated }), time });
}

/** @param {Unfinished} game @param {HTMLElement} words */
const linkTo = (game, words) => tileTo(`#/table/${game.id}`, "resume", words);

/** @param {Unfinished} game */
function costOfRemoving(game) {
  if (game.status === "lobby")
    return !game.closes ? say("Your seat opens for someone else.") : say("The table closes for everyone.");
  if (modeOf(game).friends)
    return say("You resign, and it leaves your games for good. The others keep their copy.");
  const tried = game.date && !game.replay ? ` ${say("That day’s first try stays used.")}` : "";
  return say("It is deleted for good, and will not count in your statistics.") + tried;
}

function openList() {
  const [list, problem] = [h("div", { class: "stack unfinished" }), problemLine()];
  /** @param {Unfinished} game */
  function row(game) {
    const onclick = attempt(problem, async () => {
      if (!(await confirmed(say("Remove this game?"), costOfRemoving(game), say("Remove"), say("Keep it"))))
        return;
      await request("DELETE", `tables/${game.id}`);
      await loadSession();
      fill(list, session.unfinished.map(row));
      if (session.unfinished.length) list.parentElement?.focus();
      else dialog.close();
      announce(say("The game was removed."));
    });
    const words = caption([callOf(game), titleOf(game)].filter(Boolean).join(" · "), standingOf(game));
    words.append(h("small", {}, lastPlayed(game)));
    const label = `${say("Remove {game}", { game: titleOf(game) })}. ${lastPlayed(game)}`;
    return h(
      "div",
      {},
      linkTo(game, words),
      game.status !== "over" && button(say("Remove"), onclick, "", { "aria-label": label }),
    );
  }
  fill(list, session.unfinished.map(row));
  const dialog = openDialog(say("Unfinished games"), [problem, list]);
}

export function unfinishedGames() {
  const [first, ...rest] = session.unfinished;
  document.title = isAwaitedByFriends() ? `● ${say("Your turn")} · Rummy 500` : "Rummy 500";
  if (!first) return null;
  const props = {
    class: "tile more",
    "aria-label": rest.length ? null : say("Unfinished games"),
    onclick: openList,
  };
  return h(
    "div",
    { class: "continue" },
    linkTo(first, caption(`${callOf(first) || say("Continue")} · ${titleOf(first)}`, standingOf(first))),
    h("button", props, rest.length ? moreCount(rest.length) : icon("cards")),
  );
}
