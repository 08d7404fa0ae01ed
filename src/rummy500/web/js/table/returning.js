// Tells the host that the player is really there. Opening the table or touching it says so; a line that reconnects does not.

import { isStoodInFor } from "./waiting.js";

/** @import { Connection } from "../host.js" */
/** @import { Table } from "../types.js" */

/** @param {Table} table */
const isEndUnseen = (table) => table.scores_seen < 0;

/** @param {Table} table */
function isMissed(table) {
  const { waiting, seat, status, host } = table;
  if (status === "lobby") return waiting?.overdue && host === seat;
  return isStoodInFor(table) || waiting?.missed.includes(seat);
}

/** @param {Connection} connection @param {AbortSignal} signal @returns {(table: Table) => void} for each message */
export function listenForReturn(connection, signal) {
  /** @type {Table | undefined} */
  let latest;
  let [wasSeen, isAsking] = [false, false];

  async function sayBack() {
    if (isAsking) return;
    isAsking = true;
    await connection.ask("back").catch(() => {});
    isAsking = false;
  }

  function look() {
    if (!latest || document.hidden) return;
    if (isEndUnseen(latest) || (!wasSeen && isMissed(latest))) sayBack();
    wasSeen = true;
  }

  /** @param {Event} event */
  function touch({ target }) {
    const isLeaving = target instanceof Element && target.closest("a[href]");
    if (latest && isMissed(latest) && !isLeaving) sayBack();
  }

  for (const kind of ["click", "keydown"]) addEventListener(kind, touch, { capture: true, signal });
  document.addEventListener("visibilitychange", look, { signal });
  return (table) => {
    latest = table;
    look();
  };
}
