// The address of one table: its lobby, and then its game.

import { reloadIfStale } from "../session.js";
import { closeDialogs } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { deadEnd } from "../ui/page.js";
import { Chat } from "./chat.js";
import { Connection } from "./connection.js";
import { showGame } from "./game.js";
import { showLobby } from "./lobby.js";

/** @import { Dealt, Screen, Table } from "../types.js" */

/** @type {Screen} */
export function tableScreen(root, [id = ""], leaving) {
  const refusal = new AbortController();
  leaving.addEventListener("abort", () => refusal.abort());
  const { signal } = refusal;
  /** @type {ReturnType<typeof showGame> | undefined} */
  let game;
  /** @type {ReturnType<typeof showLobby> | undefined} */
  let drawLobby;
  /** @type {number | undefined} */
  let seat;
  const offline = h("p", { class: "problem banner", role: "alert" }, "Connection lost. Trying again…");

  /** @param {string} title @param {string} text */
  function refused(title, text) {
    refusal.abort();
    closeDialogs();
    deadEnd(root, title, text);
  }

  /** @param {Table} table */
  function follow(table) {
    reloadIfStale(table.build);
    seat = table.seat;
    if (table.view) {
      const dealt = /** @type {Dealt} */ (table);
      if (game) game.follow(dealt);
      else game = showGame(root, dealt, connection, chat, signal);
    } else if (table.status === "over")
      refused("This table is closed", "Its host left before the game began.");
    else {
      drawLobby ??= showLobby(root, connection, chat);
      drawLobby(table);
    }
  }

  /** @param {boolean} online */
  function status(online) {
    if (game) game.setOnline(online);
    else if (online) offline.remove();
    else if (!offline.isConnected) root.append(offline);
  }

  fill(root, h("h1", { class: "unseen" }, "Opening the table"));
  const chat = new Chat((text) => connection.ask("chat", { text }));
  /** @type {Connection} */
  const connection = new Connection(
    id,
    { table: follow, chat: (lines) => chat.hear(lines, seat), status, refused },
    signal,
  );
}
