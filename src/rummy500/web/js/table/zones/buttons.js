// The bar of tools at the top, and the buttons under the hand.

import { say, sayIn } from "../../language.js";
import { modeOf } from "../../modes.js";
import { openDialog } from "../../ui/dialog.js";
import { button, h, keyedChildren, refill, setClasses, setProps } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { homeLink } from "../../ui/page.js";
import { watcherCount, watchPanel } from "../features/watching/link.js";
import { openDeck } from "../sheets/deck.js";
import { openMenu } from "../sheets/menu.js";
import { openMoves } from "../sheets/moves.js";
import { openScoreSheet } from "../sheets/scores.js";

/** @import { IconName } from "../../ui/icons.js" */
/** @import { Calls } from "../features/calls/calls.js" */
/** @import { Chat } from "../features/chat/chat.js" */
/** @import { Connection } from "../../host.js" */
/** @import { Ending } from "../endings.js" */
/** @import { Plays } from "../input/plays.js" */
/** @import { TableState } from "../state.js" */

const FINGERPRINT_SHOWN = 6;
const SORTS = { suit: say("Sort by suit"), rank: say("Sort by rank"), melds: say("Sort by melds") };

/** @param {TableState} state @param {Connection} connection @param {Chat} chat */
export function barZone(state, connection, chat) {
  /** @param {IconName} name @param {string} title @param {() => unknown} onclick */
  const tool = (name, title, onclick) =>
    h("button", { class: "round", "aria-label": title, title, onclick }, icon(name));
  const title = h("h1", { tabindex: -1 });
  const deck = h("button", {
    class: "deck",
    title: say("Check the deal"),
    onclick: () => openDeck(state.table),
  });
  const heading = h("div", { class: "heading" }, homeLink(), h("div", {}, title, deck));
  const watching = watchPanel(connection);
  const watchers = h("button", { class: "watchers", onclick: openWatchLink });
  function openWatchLink() {
    openDialog(say("Watch link"), watching.element);
    watching.draw(state.table);
  }
  const tools = h(
    "div",
    { class: "tools" },
    watchers,
    modeOf(state.table).friends && chat.button,
    tool("moves", say("Moves of this hand"), () => openMoves(state.table, connection)),
    !state.table.practice && tool("sheet", say("Score sheet"), () => openScoreSheet(state.table)),
    tool("menu", say("Menu"), () => openMenu(state, connection, openWatchLink)),
  );

  function draw() {
    const { view, rules, lesson } = state.table;
    const mode = modeOf(state.table);
    const print = view.fingerprint.slice(0, FINGERPRINT_SHOWN);
    // Translators: the target is the score that wins the game.
    const race = say("Hand {number} · to {target}", { number: view.hand_number, target: rules.target });
    const place = state.table.replay
      ? say("Hand {number} · not counted", { number: view.hand_number })
      : race;
    const progress = lesson
      ? say("Step {step} of {steps}", { step: lesson.step, steps: lesson.steps })
      : state.table.practice?.is_puzzle
        ? say("Puzzle")
        : mode.title;
    const text = mode.guided || mode.resumed ? progress : place;
    refill(title, text, () => text);
    const count = state.table.watchers;
    setProps(watchers, { hidden: !count, "aria-label": watcherCount(count), title: watcherCount(count) });
    refill(watchers, count, () => [icon("eye"), count]);
    if (watching.element.isConnected) watching.draw(state.table);
    refill(deck, print, () => [icon("shield"), say("Deck {fingerprint}", { fingerprint: print })]);
  }

  return { heading, tools, draw };
}

/** It tells the time, so it moves for those who asked for stillness too. @param {number} seconds */
function draining(seconds) {
  const bar = h("i");
  bar.animate({ transform: ["scaleX(1)", "scaleX(0)"] }, { duration: seconds * 1000, fill: "both" });
  return bar;
}

/** @param {TableState} state @param {Plays} plays @param {Calls} calls @param {Ending} endings @param {HTMLElement} show the cover's */
export function actionsZone(state, plays, calls, endings, show) {
  /** @param {IconName} name @param {string} key @param {string} title @param {() => unknown} onclick */
  const small = (name, key, title, onclick) =>
    h("button", { class: "aid", "aria-keyshortcuts": key, onclick }, icon(name), title);
  /** @param {string} key @param {string} title @param {() => unknown} onclick */
  const large = (key, title, onclick) => button(title, onclick, "", { "aria-keyshortcuts": key });
  const sort = small("sort", "S", sayIn("action", "Sort"), () => plays.sort());
  const undo = small("undo", "U", sayIn("action", "Undo"), () => plays.undo());
  const hint = small("hint", "H", say("Hint"), () => plays.hint());
  const meld = large("M", sayIn("action", "Meld"), () => plays.meld());
  const layoff = large("L", sayIn("action", "Lay off"), () => plays.layOff());
  const discard = large("D", sayIn("action", "Discard"), () => plays.discard());
  const timeLeft = h("span", { class: "time-left" });
  const rummy = button([say("Rummy!"), timeLeft], () => calls.begin(), "call rummy", {
    "aria-keyshortcuts": "R",
  });
  // Translators: declines to call “Rummy!”.
  const pass = button(say("Pass"), () => calls.pass(), "call");
  const cancel = button(say("Cancel"), () => calls.cancel(), "call");
  /** @type {Record<string, HTMLElement>} */
  const buttons = { sort, undo, hint, meld, layoff, discard, rummy, pass, cancel, show };
  const during = h("div", { class: "actions" });
  const showButtons = keyedChildren(during, (name) => buttons[name]);
  const after = h("div", { class: "actions after" });

  /** Before the draw there is nothing to meld or discard, so a call takes those buttons' room. */
  function largeButtons() {
    if (state.picking) return ["cancel"];
    const { cover, call } = state.table;
    if (cover?.ready) return call?.offered ? ["rummy", "show"] : ["show"];
    if (cover && !call?.offered) return [];
    // It stays while the others move, so that a late press is told who was first.
    const { view, rules, seat } = state.table;
    const mayBeLate = rules.rummy_call && view.melds.length && (view.turn !== seat || view.phase === "draw");
    if (!call?.offered && !mayBeLate) return ["meld", "layoff", "discard"];
    return calls.canPass ? ["rummy", "pass"] : ["rummy"];
  }

  function draw() {
    const { table, preview, advice, canAct } = state;
    const isOver = endings.isDue;
    showButtons(table.cover ? largeButtons() : ["sort", "undo", "hint", ...largeButtons()]);
    during.hidden = isOver;
    after.hidden = !isOver;
    refill(after, endings.offer, () => endings.buttons());
    hint.hidden = !table.hints;
    setProps(sort, { "aria-label": SORTS[state.hand.nextSort] });
    const onMelds = preview?.layoffs.flatMap((choice) => choice.plays) ?? [];
    const title =
      onMelds.length && onMelds.every(({ move }) => move.startsWith("swap"))
        ? say("Swap")
        : sayIn("action", "Lay off");
    refill(layoff, title, () => title);
    const advised = advice?.kind === "swap" ? "layoff" : advice?.kind;
    const usable = {
      meld: preview?.meld.plays.length,
      layoff: onMelds.length,
      discard: state.isPlaying && state.selected.size === 1 && !table.view.owed && !table.view.must_open,
    };
    for (const [kind, each] of Object.entries({ meld, layoff, discard })) {
      const primary = usable[/** @type {keyof typeof usable} */ (kind)];
      setClasses(each, { primary, dim: !primary, suggested: advised === kind });
    }
    setClasses(rummy, { suggested: advised === "rummy", dim: !table.call?.offered });
    const pause = table.call?.awaited && state.pause?.number === table.number ? state.pause : null;
    refill(timeLeft, pause, () => pause && draining(pause.seconds));
    setClasses(undo, { dim: !(canAct && table.options?.undo) });
    setClasses(hint, { dim: !canAct });
    for (const each of [undo, hint, meld, layoff, discard]) setProps(each, { "aria-disabled": !canAct });
  }

  return { elements: [during, after], draw };
}
