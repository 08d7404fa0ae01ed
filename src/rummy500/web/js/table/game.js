// A table whose cards are out: joins what the server says to what the player sees, hears and does.

import { modeOf } from "../modes.js";
import { closeDialogs } from "../ui/dialog.js";
import { fill } from "../ui/dom.js";
import { announce, forgetAnnouncements } from "../ui/notices.js";
import { playSound } from "../ui/sound.js";
import { spendTap } from "../ui/taps.js";
import { makeBoard } from "./board.js";
import { Endings } from "./endings.js";
import { Calls } from "./features/calls/calls.js";
import { covered, inSteps } from "./features/one-screen/cover.js";
import { catchUp } from "./features/pace/catching-up.js";
import { tabTitle, waitingNote, waitingPrompt } from "./features/pace/waiting.js";
import { Practice } from "./features/practice/practice.js";
import { listenForDrags } from "./input/drag.js";
import { keepingFocus, listenForKeys } from "./input/keys.js";
import { Plays } from "./input/plays.js";
import { Flights } from "./motion/flights.js";
import { Pacer } from "./motion/pacer.js";
import { TableState } from "./state.js";
import { handInWords, narration, prompt } from "./words.js";

/** @import { Dealt } from "../types.js" */
/** @import { Chat } from "./features/chat/chat.js" */
/** @import { Connection } from "../host.js" */

/** These work while others' cards move, or the table waits for a call. Anywhere else, a tap then only skips ahead. */
const ALWAYS_LIVE = ".heading, .tools, .seat, .hand, .aid:first-child, .call, .remedies, .may-call .meld";
/** These must find the table as the player saw it. */
const CALLING = ".rummy, .may-call .meld";

/** @param {HTMLElement} root @param {Dealt} first @param {Connection} connection @param {Chat} chat @param {AbortSignal} signal */
export function showGame(root, first, connection, chat, signal) {
  const state = new TableState(first, connection);
  const endings = new (first.practice ? Practice : Endings)(state, connection, signal);
  const flights = new Flights(root);
  const plays = new Plays(state, connection, flights);
  const calls = new Calls(state, connection);
  const board = makeBoard({ state, plays, calls, connection, endings, chat, signal });
  const noteMissed = catchUp(connection, endings, signal);
  const table = board.element;
  const draw = () => signal.aborted || keepingFocus(table, board.draw);
  let lastSaid = "";
  let latest = first;

  state.redraw = (flightMs) => (flightMs ? flights.change(draw, flightMs, null) : draw());

  /** Tells those who are not looking at the table what it waits for. */
  function callPlayer() {
    const title = tabTitle(state);
    if (state.canAct && document.title !== title && (modeOf(first).friends || document.hidden))
      playSound("turn");
    document.title = title;
    const { status, options, result, call, cover } = state.table;
    const isOthersTurn =
      status === "playing" && !options && !cover?.ready && !result && !(call?.offered && call.awaited);
    const isQuiet =
      !state.online || (isOthersTurn && !waitingPrompt(state.table) && !waitingNote(state.table));
    const text = isQuiet ? "" : `${prompt(state)} ${state.remark?.text ?? ""}`;
    if (text && text !== lastSaid) announce(text);
    lastSaid = text;
  }

  /** Around one screen, as the cover comes or goes. @param {Dealt} next */
  function changeHands(next) {
    closeDialogs();
    forgetAnnouncements();
    state.forgetHand();
    plays.forgetHand();
    lastSaid = "";
    if (next.cover) return;
    announce(handInWords(next));
    table.querySelector("h1")?.focus({ preventScroll: true });
  }

  /** @param {Dealt} next @param {number} flightMs */
  function show(next, flightMs) {
    if (Boolean(next.cover) !== Boolean(state.table.cover)) changeHands(next);
    noteMissed(next);
    const update = () => {
      state.follow(next);
      endings.follow(Boolean(next.event));
      draw();
    };
    if (next.event || next.number !== state.table.number) flights.change(update, flightMs, next);
    else update();
    if (next.event) announce(narration(next));
    if (next.event && flightMs) playSound(next.event.kind);
    // Not the button: an Enter that was meant to skip ahead would uncover the hand.
    if (next.cover?.ready && (next.event || next.cover.step) && !document.querySelector("dialog[open]"))
      document.getElementById("missed")?.focus({ preventScroll: true });
    calls.follow();
    if (!state.busy) callPlayer();
  }

  /** @param {boolean} busy */
  function setBusy(busy) {
    if (busy === state.busy) return;
    state.busy = busy;
    plays.lightMelds();
    calls.follow();
    if (!busy) callPlayer();
  }

  const pacer = new Pacer((next, flightMs) => show(/** @type {Dealt} */ (next), flightMs), setBusy, signal);
  state.cover = () => {
    pacer.push(covered(latest));
    connection.ask("hide").catch(() => {});
  };
  function skip() {
    if (!state.busy) calls.pass();
    pacer.skip();
    flights.finish();
  }

  table.addEventListener(
    "click",
    (event) => {
      if (!state.busy && !calls.canPass) return;
      const target = /** @type {Element} */ (event.target);
      if (target.closest(CALLING)) return;
      const isLive = target.closest(ALWAYS_LIVE);
      if (state.busy || !isLive) skip();
      if (isLive) return;
      event.stopPropagation();
      spendTap();
    },
    { capture: true },
  );
  listenForDrags({ table, state, plays, flights }, signal);
  listenForKeys({ table, state, plays, calls, skip }, signal);
  addEventListener("settingschange", draw, { signal });
  addEventListener("settingschange", () => calls.follow(), { signal });
  addEventListener("resize", draw, { signal });

  fill(root, table, flights.layer);
  const isFresh = first.status === "playing" && !first.view.moves.length;
  pacer.push(
    isFresh
      ? { ...first, event: { kind: "deal", seat: first.view.dealer, cards: [], meld: null, deed: null } }
      : first,
  );
  if (!document.querySelector("dialog[open]")) table.querySelector("h1")?.focus();

  return {
    /** @param {Dealt} next */
    follow(next) {
      for (const step of inSteps(latest, next)) pacer.push(step);
      latest = next;
    },
    /** @param {boolean} online */
    setOnline(online) {
      if (online === state.online) return;
      state.online = online;
      state.hush();
      draw();
      callPlayer();
    },
  };
}
