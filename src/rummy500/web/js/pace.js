// A table's pace: choosing it, and saying it.

import { say, sayCount } from "./language.js";
import { h } from "./ui/dom.js";
import { field, select } from "./ui/page.js";

/** @import { Pace, Setup } from "./types.js" */

/** In seconds, as `table/waiting.py` allows. */
const CLOCKS = [30, 60, 120];

/** @param {number} seconds */
const duration = (seconds) =>
  seconds % 60
    ? sayCount("{count} second", "{count} seconds", { count: seconds })
    : sayCount("{count} minute", "{count} minutes", { count: seconds / 60 });

/** @param {number} seconds */
const briefly = (seconds) =>
  // Translators: a live game with so many seconds or minutes for each turn. The room for it is narrow.
  seconds % 60
    ? say("Live, {seconds} s", { seconds })
    : say("Live, {minutes} min", { minutes: seconds / 60 });

/** @param {Partial<Pace>} pace */
export function paceLine({ days, clock }) {
  if (days) return say("Played over days: take your turn when it suits you.");
  // Translators: {time} is "30 seconds" or "2 minutes".
  if (clock) return say("Played live. After {time}, a computer plays that turn.", { time: duration(clock) });
  return say("Played live, with no clock.");
}

/** @param {Setup} setup */
export function paceField(setup) {
  const line = h("span", {}, paceLine(setup));
  /** @type {[string | number, string][]} */
  const clocks = CLOCKS.map((seconds) => [seconds, briefly(seconds)]);
  const control = select(
    // Translators: paces of a game. "Live" is everyone at the table at once; "Over days" is a turn now and then.
    [[0, say("Live")], ...clocks, ["days", say("Over days")]],
    setup.days ? "days" : (setup.clock ?? 0),
    (choice) => {
      Object.assign(setup, { days: choice === "days", clock: Number(choice) || 0 });
      line.textContent = paceLine(setup);
    },
  );
  control.className = "pace";
  return field(say("Pace"), control, line);
}
