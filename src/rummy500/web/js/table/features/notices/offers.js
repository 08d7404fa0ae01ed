// What a player is offered once they have only to wait: notices, and the next game that waits for them.

import { say } from "../../../language.js";
import { shouldOffer, turnOn } from "../../../notices/device.js";
import { awaitingGames } from "../../../screens/unfinished.js";
import { loadSession } from "../../../session.js";
import { button, h, linkButton, muted } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { inform } from "../../../ui/notices.js";
import { attempt, problemLine } from "../../../ui/page.js";
import { spending } from "../../../ui/taps.js";

/** @import { TableState } from "../../state.js" */

async function accept() {
  await turnOn();
  inform(say("Notices are on for this device."));
}

/** @param {boolean} overDays */
export function lobbyOffer(overDays) {
  if (!shouldOffer()) return null;
  const problem = problemLine();
  const onclick = attempt(problem, async () => {
    await accept();
    panel.remove();
  });
  const text = overDays
    ? say("Close the page when you like. A notice can tell you when it is your turn.")
    : say("A notice can tell you if the game starts while you look away.");
  const panel = h(
    "div",
    { class: "panel stack" },
    muted(text),
    problem,
    button([icon("bell"), say("Notify me")], onclick),
  );
  return panel;
}

/** One offer at most, in a game over days. @param {TableState} state */
export function afterMoving(state) {
  let askedFor = -1;

  /** @returns {[string | null, () => HTMLElement | null]} what tells it from another, and its button */
  return () => {
    const { table } = state;
    const isWaiting = table.status === "playing" && !table.waiting?.seats.includes(table.seat);
    if (!table.pace?.days || !isWaiting || state.busy) return [null, () => null];
    if (askedFor !== table.number) loadSession().catch(() => {}); // the table is drawn again after it
    askedFor = table.number;
    const next = awaitingGames().find(({ id }) => id !== table.id);
    if (next) return [next.id, () => linkButton(say("Next game"), `#/table/${next.id}`, "primary")];
    if (!shouldOffer()) return [null, () => null];
    const notify = spending(() => accept().finally(() => state.redraw()), state.refuse);
    return ["notices", () => button(say("Notify me"), notify, "", { id: "notify" })];
  };
}
