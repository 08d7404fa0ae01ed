// Has the latest games reviewed, a hand at a time, while the player is doing nothing. Any input stops it.

import { Refusal, request, requestSlowly } from "./host.js";

const QUIET_MS = 3000;
const BETWEEN_HANDS_MS = 300;
const AFTER_REFUSAL_MS = 15_000;
/** Refusals that pass. After any other, the game is left alone. */
const PASSING = ["busy", "too_fast", "offline", "unavailable"];

/** The games that lack a review, or null if the host must be asked. @type {string[] | null} */
let waiting = null;
let timer = 0;
let work = new AbortController();

/** At a table only the scores leave time, and a progress bar means that the player waits for other work. */
const isIdle = () =>
  !document.hidden &&
  !document.querySelector("progress") &&
  (!location.hash.startsWith("#/table") || Boolean(document.querySelector("dialog.result[open]")));

/** @param {number} ms */
function startIn(ms) {
  clearTimeout(timer);
  work.abort();
  work = new AbortController();
  if (waiting?.length !== 0) timer = setTimeout(step, ms, work.signal);
}

/** @param {AbortSignal} signal */
async function step(signal) {
  if (!isIdle()) return document.hidden || startIn(QUIET_MS);
  const [game] = waiting ?? [];
  try {
    if (!game) {
      const answer = await request("GET", "coaching");
      if (!signal.aborted) waiting = answer.waiting;
    } else if (!(await requestSlowly("POST", `records/${game}/review/next`, {}, () => {}, signal)).left) {
      waiting &&= waiting.filter((other) => other !== game);
      dispatchEvent(new Event("reviewed"));
    }
  } catch (error) {
    if (signal.aborted) return;
    // At random, so that a class does not come back all at once.
    if (error instanceof Refusal && PASSING.includes(error.code))
      return startIn(AFTER_REFUSAL_MS * (1 + Math.random()));
    waiting = waiting?.filter((other) => other !== game) ?? [];
  }
  if (!signal.aborted) startIn(BETWEEN_HANDS_MS);
}

/** For a screen that has just heard which games lack a review. @param {string[]} games */
export function reviewNext(games) {
  waiting = games;
  startIn(BETWEEN_HANDS_MS);
}

export function reviewWhenIdle() {
  const later = () => startIn(QUIET_MS);
  for (const type of ["pointerdown", "keydown", "popstate"]) addEventListener(type, later, { capture: true });
  document.addEventListener("visibilitychange", later);
  addEventListener("hashchange", ({ oldURL, newURL }) => {
    if (![oldURL, newURL].some((address) => address.includes("#/table"))) return;
    waiting = null;
    later();
  });
  later();
}
