// The address of one table: its lobby, and then its game.

import { rememberFingerprint } from "../fingerprints.js";
import { connectTo } from "../host.js";
import { say } from "../language.js";
import { goToTable } from "../modes.js";
import { lookAt, showDoor } from "../screens/claims.js";
import { reloadIfStale } from "../session.js";
import { closeDialogs, isTyping } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { showTrouble } from "../ui/notices.js";
import { deadEnd } from "../ui/page.js";
import { Chat } from "./features/chat/chat.js";
import { showLobby } from "./features/lobby/lobby.js";
import { followAttention } from "./features/notices/attention.js";
import { listenForReturn } from "./features/pace/returning.js";
import { followClaims } from "./features/seat-requests/claims.js";
import { showGame } from "./game.js";
import { LOST } from "./words.js";

/** @import { Dealt, Door, Screen, Table } from "../types.js" */

/** A line that is back within this time is not worth a notice. */
const BLIP_MS = 1000;

const NO_SEAT = 4403;

/** @type {Record<number, [string, string]>} */
const FINAL_CLOSES = {
  4401: [say("Not signed in"), say("This browser was signed out, or does not allow cookies.")],
  4410: [
    say("You were removed"),
    say("The host removed you from this table, so you cannot sit at it again."),
  ],
  4404: [say("No such table"), say("This game does not exist, or it has been deleted.")],
};

/** A game against computers has no door. @param {Door | null} door */
function whyTurnedAway(door) {
  if (door?.people.length) return say("This browser has no seat at this table.");
  if (door) return say("You have no seat at this table. Ask its host for an invitation.");
  const way = say("If the game is yours, use “Play on another device” in the Settings of the old browser.");
  return `${say("This browser has no seat at this table.")} ${way}`;
}

/** @type {Screen} */
export function tableScreen(root, [id = ""], leaving) {
  const refusal = new AbortController();
  leaving.addEventListener("abort", () => refusal.abort());
  const { signal } = refusal;
  /** @type {ReturnType<typeof showGame> | undefined} */
  let game;
  /** @type {ReturnType<typeof showLobby> | undefined} */
  let drawLobby;
  let isLost = false;
  let patience = 0;
  signal.addEventListener("abort", () => showTrouble(""));

  /** @param {string} title @param {string} text */
  function refused(title, text) {
    refusal.abort();
    closeDialogs();
    deadEnd(root, title, text);
  }

  /** This browser may ask for a seat, or take back one that it had. */
  async function turnedAway() {
    refusal.abort();
    closeDialogs();
    fill(root);
    const door = await lookAt({ table: id }).catch(() => null);
    if (leaving.aborted) return;
    showDoor(root, door, {
      title: door ? say("Play with friends") : say("Not your seat"),
      text: whyTurnedAway(door),
      enter: (table) => (table === id ? tableScreen(root, [id], leaving) : goToTable(table, true)),
      signal: leaving,
    });
  }

  /** @param {Table} table */
  function follow(table) {
    reloadIfStale(table.build);
    chat.follow(table);
    noteReturn(table);
    noteAttention(table);
    if (table.view && !table.result) rememberFingerprint(id, table.view.hand_number, table.view.fingerprint);
    if (table.view) {
      const dealt = /** @type {Dealt} */ (table);
      if (game) game.follow(dealt);
      else {
        drawLobby?.(table); // lets it close its sheet
        const wasTyping = isTyping() && chat.panel.querySelector("input")?.value;
        game = showGame(root, dealt, connection, chat, signal);
        if (wasTyping) chat.open();
      }
    } else if (table.status === "over")
      return refused(
        say("This table is closed"),
        table.is_rematch ? say("The rematch was called off.") : say("Its host left before the game began."),
      );
    else {
      drawLobby ??= showLobby(root, table, connection, chat);
      drawLobby(table);
    }
    claims.follow(table);
  }

  /** @param {boolean} online */
  function status(online) {
    if (online !== isLost) return;
    isLost = !online;
    clearTimeout(patience);
    if (online) showTrouble("");
    else patience = setTimeout(() => signal.aborted || showTrouble(LOST), BLIP_MS);
    game?.setOnline(online);
  }

  /** @param {any} heard */
  function message(heard) {
    status(true);
    if (heard.type === "table") follow(heard);
    if (heard.type === "chat") chat.hear(heard.lines);
  }

  function closed(code = 0) {
    if (code === NO_SEAT) turnedAway();
    else if (code in FINAL_CLOSES) refused(...FINAL_CLOSES[code]);
    else status(false);
  }

  fill(root, h("h1", { class: "unseen" }, say("Opening the table")));
  const chat = new Chat((type, fields) => connection.ask(type, fields), signal);
  const line = connectTo(id, { message, closed }, signal);
  const [noteReturn, noteAttention] = [listenForReturn(line, signal), followAttention(line, signal)];
  /** @type {typeof line} */
  const connection = {
    ask(type, fields) {
      if (isLost) {
        clearTimeout(patience);
        showTrouble(say("There is no connection. This is sent when it is back."));
      }
      return line.ask(type, fields);
    },
  };
  const claims = followClaims(connection, signal);
  chat.panel.prepend(claims.pinned);
}
