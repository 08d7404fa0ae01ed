// Computers move at once. This shows their moves one at a time, slowly enough to follow.

import { session } from "../../session.js";

/** @import { Table } from "../../types.js" */

const SPEEDS = { slow: 1.5, normal: 1, fast: 0.45 };
/** @type {Record<string, number>} */
const PAUSE_MS = { draw: 420, take: 480, meld: 220, layoff: 160, swap: 320, rummy: 420, discard: 380 };
const FLIGHT_MS = 400;
const OWN_FLIGHT_MS = 260;
const DEAL_MS = 800;
/** Around one screen, for a discard to be seen before the table turns to the next person. */
const TURNING_MS = 600;
/** A round of many computers takes no longer than this many ordinary turns, down to the briskest pace. */
const TURNS_A_ROUND = 3;
const BRISKEST = 0.55;

/** The pause before a message is shown, its cards' time in the air, and whether the player waits. @param {Table} table */
function timing({ event, seat, seats, cover }) {
  const speed = SPEEDS[session.settings.speed];
  if (cover?.step === "turning") return { pause: OWN_FLIGHT_MS + TURNING_MS * speed, flight: 0, holds: true };
  if (!event) return { pause: 0, flight: OWN_FLIGHT_MS, holds: false };
  if (event.kind === "deal") return { pause: 0, flight: DEAL_MS * speed, holds: true };
  const mover = seats[event.seat];
  const isComputer = mover.level || mover.stand_in || mover.veiled || event.by_clock;
  if (event.seat === seat && !isComputer) return { pause: 0, flight: OWN_FLIGHT_MS * speed, holds: false };
  const computers = seats.filter((other) => other.level).length;
  const pace = speed * Math.max(BRISKEST, Math.min(1, TURNS_A_ROUND / computers));
  return {
    pause: isComputer ? (PAUSE_MS[event.kind] ?? 0) * pace : 0,
    flight: FLIGHT_MS * pace,
    holds: true,
  };
}

export class Pacer {
  /** @type {Table[]} */
  #queue = [];
  #running = false;
  #hurried = false;
  #wake = () => {};
  #show;
  #setBusy;
  #signal;

  /**
   * @param {(table: Table, flightMs: number) => void} show
   * @param {(busy: boolean) => void} setBusy true while the table shown is behind the real one
   * @param {AbortSignal} signal
   */
  constructor(show, setBusy, signal) {
    this.#show = show;
    this.#setBusy = setBusy;
    this.#signal = signal;
  }

  /** @param {Table} table */
  push(table) {
    this.#queue.push(table);
    if (!this.#running) this.#run();
  }

  skip() {
    this.#hurried = this.#running;
    this.#wake();
  }

  async #run() {
    this.#running = true;
    try {
      for (let table = this.#queue.shift(); table; table = this.#queue.shift()) {
        const { pause, flight, holds } = timing(table);
        if (holds) this.#setBusy(true);
        if (pause) await this.#wait(pause);
        if (this.#signal.aborted) return;
        this.#show(table, this.#hurried || document.hidden ? 0 : flight);
        if (holds) await this.#wait(flight);
      }
    } finally {
      this.#running = this.#hurried = false;
      if (!this.#signal.aborted) this.#setBusy(false);
    }
  }

  /** @param {number} ms */
  #wait(ms) {
    if (this.#hurried || document.hidden) return undefined;
    return new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(resolve, ms);
    });
  }
}
