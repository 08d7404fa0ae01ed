// Tells the server whether the player is looking at a table of friends, and keeps a live game's screen awake.

import { clearNoticesOf } from "../../../notices/device.js";

/** @import { Connection } from "../../../host.js" */
/** @import { Table } from "../../../types.js" */

/** @param {AbortSignal} signal @returns {(wanted: boolean) => void} */
export function wakeLock(signal) {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let held = null;
  let isWanted = false;
  function keep() {
    // The browser lets go by itself when the page is hidden.
    const shouldHold = isWanted && !document.hidden && !signal.aborted;
    if (shouldHold === Boolean(held)) return;
    held?.then((lock) => lock?.release());
    held = shouldHold ? (navigator.wakeLock?.request("screen").catch(() => null) ?? null) : null;
  }
  document.addEventListener("visibilitychange", keep, { signal });
  signal.addEventListener("abort", keep);
  return (wanted) => {
    isWanted = wanted;
    keep();
  };
}

/** @param {Connection} connection @param {AbortSignal} signal @returns {(table: Table) => void} for each message */
export function followAttention(connection, signal) {
  const keepAwake = wakeLock(signal);
  /** @type {Table | undefined} */
  let latest;
  let isAsking = false;

  async function tell() {
    isAsking = true;
    await connection.ask("look", { away: document.hidden }).catch(() => {});
    isAsking = false;
  }

  function turn() {
    if (!latest) return;
    tell();
    if (!document.hidden) clearNoticesOf(latest.id);
  }

  document.addEventListener("visibilitychange", turn, { signal });
  return (table) => {
    if (!table.pace) return;
    if (!latest && !document.hidden) clearNoticesOf(table.id);
    // Another of the player's pages may have looked away, while this one is in sight.
    const isMistaken = document.hidden ? !latest : table.looks_away;
    if (isMistaken && !isAsking) tell();
    latest = table;
    keepAwake(!table.pace.days && table.status !== "over");
  };
}
