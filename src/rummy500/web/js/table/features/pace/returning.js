// Tells the host that the player is really there. Opening the table or touching it says so; a line that reconnects does not.

import { isStoodInFor } from "./waiting.js";

/** @import { Connection } from "../../../host.js" */
/** @import { Table } from "../../../types.js" */

/** A host who is busy in the lobby says so this often, and so never seems idle. */
const LOBBY_MS = 10_000;

/** @param {Table} table */
const isEndUnseen = (table) => table.scores_seen < 0;

/** @param {Table} table @param {number} quietMs since the host was last told */
function isMissed(table, quietMs) {
  const { waiting, seat, status, host } = table;
  if (status === "lobby") return host === seat && (waiting?.overdue || quietMs > LOBBY_MS);
  return isStoodInFor(table) || waiting?.missed.includes(seat);
}

/** @param {Connection} connection @param {AbortSignal} signal @returns {(table: Table) => void} for each message */
export function listenForReturn(connection, signal) {
  /** @type {Table | undefined} */
  let latest;
  let [wasSeen, isAsking] = [false, false];
  let saidAt = Number.NEGATIVE_INFINITY;
  const isDue = () => latest && isMissed(latest, performance.now() - saidAt);

  async function sayBack() {
    if (isAsking) return;
    [isAsking, saidAt] = [true, performance.now()];
    await connection.ask("back").catch(() => {});
    isAsking = false;
  }

  function look() {
    if (!latest || document.hidden) return;
    if (isEndUnseen(latest) || (!wasSeen && isDue())) sayBack();
    wasSeen = true;
  }

  /** @param {Event} event */
  function touch({ target }) {
    const isLeaving = target instanceof Element && target.closest("a[href]");
    if (isDue() && !isLeaving) sayBack();
  }

  for (const kind of ["click", "keydown"]) addEventListener(kind, touch, { capture: true, signal });
  document.addEventListener("visibilitychange", look, { signal });
  return (table) => {
    latest = table;
    look();
  };
}
