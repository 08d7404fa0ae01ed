// Beside the prompt at a table of friends: the clock, and what can be done about whoever is waited for.

import { say } from "../../../language.js";
import { button, h, refill } from "../../../ui/dom.js";
import { spending } from "../../../ui/taps.js";
import { afterMoving } from "../notices/offers.js";
import { countdown } from "./countdown.js";
import { nudge } from "./nudge.js";

/** @import { Connection } from "../../../host.js" */
/** @import { Dealt, Table } from "../../../types.js" */
/** @import { TableState } from "../../state.js" */

/** @param {Table} table */
export const isStoodInFor = ({ seats, seat, status }) =>
  status === "playing" && seats[seat].stand_in && !seats[seat].resigned;

/** @param {Table} table @param {number} seat */
export const canStandIn = (table, seat) =>
  seat !== table.seat && !table.seats[table.seat].resigned && Boolean(table.waiting?.idle.includes(seat));

/** What the prompt says when the pace has something to tell, or else "". @param {Dealt} table */
export function waitingPrompt(table) {
  const { waiting, seats, seat, view } = table;
  if (!waiting) return "";
  if (isStoodInFor(table)) return say("A computer is playing your seat.");
  if (view.turn === null) return "";
  const { name, presence } = seats[view.turn];
  if (waiting.timed_out)
    return view.turn === seat
      ? say("Your time ran out, so a computer plays this turn.")
      : say("{name}’s time ran out, so a computer plays this turn.", { name });
  if (view.turn === seat || !waiting.seats.includes(view.turn) || !waiting.idle.includes(view.turn))
    return "";
  return presence === "absent"
    ? say("{name} is absent.", { name })
    : say("Still waiting for {name}.", { name });
}

/** A word for a player whom the table has waited for, or else "". @param {Dealt} table */
export function waitingNote(table) {
  const { waiting, seat, pace, options } = table;
  if (!waiting || table.status !== "playing" || waiting.timed_out) return "";
  if (waiting.stopped && waiting.missed.includes(seat))
    return say("Nobody is playing, so the clock has stopped. Tap to go on.");
  if (waiting.missed.includes(seat)) return say("Your time ran out, so a computer played your last turn.");
  const hasOthers = table.seats.some((other, at) => at !== seat && other.presence === "connected");
  return waiting.overdue && options && !pace?.clock && hasOthers
    ? say("The others are waiting, and may let a computer play for you.")
    : "";
}

/** @param {TableState} state */
export function tabTitle({ table, canAct }) {
  const { waiting, view, seat, seats, status } = table;
  if (canAct) return `● ${say("Your turn")} · Rummy 500`;
  if (!waiting || status !== "playing") return "Rummy 500";
  if (view.turn === null)
    return waiting.seats.includes(seat) ? `● ${say("Next hand")} · Rummy 500` : "Rummy 500";
  // Translators: in the title of the browser's tab.
  return view.turn === seat
    ? "Rummy 500"
    : `${say("{name}’s turn", { name: seats[view.turn].name })} · Rummy 500`;
}

/** @param {TableState} state @param {Connection} connection @param {AbortSignal} signal */
export function waitingZone(state, connection, signal) {
  const clock = countdown(state, connection, signal);
  const [remedies, offered] = [h("span", { class: "remedies" }), afterMoving(state)];

  /** @param {string} id @param {string} title @param {() => unknown} act */
  const remedy = (id, title, act) => button(title, spending(act, state.refuse), "", { id });

  function draw() {
    const { table } = state;
    const awaited = table.waiting?.seats ?? [];
    const others = state.busy || !state.online || awaited.includes(table.seat) ? [] : awaited;
    const idle = others.filter((seat) => canStandIn(table, seat));
    const far = others.filter(
      (seat) => table.pace?.days || idle.includes(seat) || table.seats[seat].presence !== "connected",
    );
    const isOut = isStoodInFor(table);
    const standIn = () => Promise.all(idle.map((seat) => connection.ask("stand_in", { seat })));
    const [offer, offerButton] = offered();
    refill(remedies, [isOut, idle, far, offer], () =>
      isOut
        ? remedy("seat-back", say("Take my seat back"), () => connection.ask("back"))
        : [
            far.length > 0 && remedy("nudge", say("Nudge"), () => nudge(state.table, far)),
            idle.length > 0 && remedy("stand-in", say("Let a computer play"), standIn),
            offerButton(),
          ],
    );
    clock.draw();
  }

  return { elements: [clock.element, remedies], draw };
}
