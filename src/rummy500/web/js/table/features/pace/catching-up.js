// What a player among friends has missed: the last hand's scores, and over days the moves since their turn.

import { deviceMemory } from "../../../device-memory.js";
import { say } from "../../../language.js";
import { doneTyping, openDialog } from "../../../ui/dialog.js";
import { button } from "../../../ui/dom.js";
import { recapList } from "../../recap.js";
import { openResult } from "../../sheets/result.js";

/** @import { Connection } from "../../../host.js" */
/** @import { Dealt } from "../../../types.js" */
/** @import { Ending } from "../../endings.js" */

const GAMES_KEPT = 50;
/** For each game, the event up to which the player has read what they missed. */
const recapped = deviceMemory("recapped", GAMES_KEPT);

/** @param {Element} dialog */
const closed = (dialog) => new Promise((resolve) => dialog.addEventListener("close", resolve));

/**
 * @param {Connection} connection @param {Ending} endings @param {AbortSignal} signal
 * @returns {(table: Dealt) => void} for each table, before it is shown
 */
export function catchUp(connection, endings, signal) {
  /** @type {Dealt | undefined} */
  let table;
  /** The last hand whose scores the player has closed on this page. */
  let scored = 0;
  let [hasMissedMoves, isShowing] = [true, false];

  /** @param {(goOn: HTMLElement) => HTMLDialogElement} open */
  async function show(open) {
    // News of a seat comes first, and must not be buried.
    const news = document.querySelector("dialog.seat-news[open]");
    if (news) await closed(news);
    await doneTyping();
    if (signal.aborted) return;
    const dialog = open(button(say("Go on"), () => dialog.close(), "primary", { autofocus: true }));
    await closed(dialog);
  }

  /** @param {number} hand */
  async function showScores(hand) {
    if (scored < hand) {
      const { table: then } = await connection.ask("scores");
      await show((goOn) => openResult(then, goOn));
      scored = hand;
    }
    if (!signal.aborted) await connection.ask("next", { hand_number: hand });
  }

  /** @param {Dealt} now */
  async function showMoves(now) {
    hasMissedMoves = false;
    if (!now.pace?.days || now.result || (now.options && now.view.phase === "play")) return;
    if (recapped.get(now.id) === String(now.number)) return;
    const { moves } = await connection.ask("recap");
    if (!moves.length) return;
    const title = say("Since your last turn");
    await show((footer) => openDialog(title, recapList(now, moves), { kind: "small", footer }));
    if (!signal.aborted) recapped.set(now.id, String(now.number));
  }

  async function look() {
    if (!table?.waiting || table.status !== "playing" || isShowing || document.hidden) return;
    if (table.seats[table.seat].stand_in) return;
    const last = table.view.hand_number - 1;
    isShowing = true;
    try {
      if (table.scores_seen < last && !table.result) await showScores(last);
      if (hasMissedMoves) await showMoves(table);
    } catch {
      // The score sheet and the list of moves have it all too.
    }
    isShowing = false;
  }

  document.addEventListener("visibilitychange", look, { signal });
  return (next) => {
    // Scores that the player has closed need not come back when somebody else deals.
    if (table?.result && !next.result && endings.offer) scored = table.view.hand_number;
    hasMissedMoves ||= document.hidden && next.number !== table?.number;
    table = next;
    look();
  };
}
