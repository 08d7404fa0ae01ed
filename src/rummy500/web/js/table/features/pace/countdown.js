// The turn clock as it is shown. The host keeps the time, and is asked for it: a device's own may be wrong.

import { say, sayCount } from "../../../language.js";
import { h, setClasses } from "../../../ui/dom.js";
import { flash, inform } from "../../../ui/notices.js";
import { playSound } from "../../../ui/sound.js";

/** @import { Connection } from "../../../host.js" */
/** @import { TableState } from "../../state.js" */

const LAST_SECONDS = 10;
const TICK_MS = 250;

/** @param {TableState} state @param {Connection} connection @param {AbortSignal} signal */
export function countdown(state, connection, signal) {
  const element = h("span", {
    class: "countdown",
    role: "timer",
    "aria-label": say("Time left"),
    hidden: true,
  });
  /** The host's time less `performance.now()`, in seconds. @type {number | null} */
  let offset = null;
  let [askedFor, warnedFor] = [0, 0];

  async function askTime() {
    const sent = performance.now();
    const { now } = await connection.ask("time").catch(() => ({}));
    const heard = performance.now();
    // A request that waited for the line to come back was answered at the end of its journey.
    if (now) offset = now - (heard - Math.min(heard - sent, 1000) / 2) / 1000;
    draw();
  }

  function draw() {
    const { waiting, pace, seat, result } = state.table;
    const ends = waiting?.ends;
    if (warnedFor && !waiting?.seats.includes(seat)) {
      warnedFor = 0;
      flash();
    }
    if (ends && ends !== askedFor) {
      askedFor = ends;
      askTime();
    }
    element.hidden = !ends || offset === null || !state.online || state.busy;
    if (!ends || offset === null || element.hidden) return;
    const left = Math.ceil(Math.max(0, Math.min(pace?.clock ?? 0, ends - offset - performance.now() / 1000)));
    const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (element.textContent !== text) element.textContent = text;
    const isUrgent = left <= LAST_SECONDS && !result && waiting.seats.includes(seat);
    setClasses(element, { urgent: isUrgent });
    if (!isUrgent || !left || warnedFor === ends) return;
    warnedFor = ends;
    playSound("turn");
    inform(
      sayCount("{count} second is left for your turn.", "{count} seconds are left for your turn.", {
        count: left,
      }),
    );
  }

  if (state.table.pace?.clock) {
    const ticks = setInterval(draw, TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticks));
    // `performance.now()` may stand still while a phone sleeps.
    document.addEventListener("visibilitychange", () => document.hidden || askTime(), { signal });
  }
  return { element, draw };
}
