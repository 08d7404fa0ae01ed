// One worker, started when it is first needed and again if it dies.

import { say } from "../language.js";
import { plan } from "./plan.js";

const MOST_DEATHS = 3;

/** @typedef {{cause: "browser" | "storage" | "newer" | "download" | "engine", detail: string}} Failure */

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** Posted once it is ready. @type {object[]} */
  #waiting = [];
  #deaths = 0;
  #isSecond;
  /** Kept until somebody listens. @type {object[]} */
  #unheard = [];
  /** @type {(message: any) => void} */
  #hear = (message) => this.#unheard.push(message);
  isReady = false;

  /** @param {boolean} isSecond */
  constructor(isSecond) {
    this.#isSecond = isSecond;
  }

  /** Besides the worker's messages, `hear` gets "died", and "failed" with a Failure. @param {(message: any) => void} hear */
  listen(hear) {
    this.#hear = hear;
    for (const message of this.#unheard.splice(0)) hear(message);
  }

  /** @param {object} message */
  post(message) {
    if (this.isReady) return this.#worker?.postMessage(message);
    this.#waiting.push(message);
    this.start();
  }

  start() {
    if (this.#worker) return;
    if (!("WebAssembly" in window && "DecompressionStream" in window && "Worker" in window))
      return queueMicrotask(() => this.#stop({ type: "failed", cause: "browser", detail: "" }));
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const lock = `worker ${Math.random()}`;
    /** @param {string} detail */
    const died = (detail) => {
      if (worker !== this.#worker) return;
      this.#stop(
        ++this.#deaths < MOST_DEATHS ? { type: "died" } : { type: "failed", cause: "engine", detail },
      );
    };
    this.#worker = worker;
    worker.onerror = (event) => {
      event.preventDefault();
      if (event.message) died(event.message);
      else this.#stop({ type: "failed", cause: "download", detail: "" });
    };
    worker.onmessage = ({ data: message }) => {
      if (message.type === "failed") return this.#stop(message);
      if (message.type === "alive") navigator.locks.request(lock, () => died(say("The browser stopped it.")));
      if (message.type === "ready") {
        this.isReady = true;
        for (const waiting of this.#waiting.splice(0)) worker.postMessage(waiting);
        setTimeout(() => {
          if (worker === this.#worker) this.#deaths = 0;
        }, 10_000);
      }
      this.#hear(message);
    };
    worker.postMessage({ type: "start", plan, isSecond: this.#isSecond, lock });
  }

  /** @param {{type: string} & Partial<Failure>} why */
  #stop(why) {
    this.#worker?.terminate();
    [this.#worker, this.#waiting, this.isReady] = [null, [], false];
    this.#hear(why);
  }
}
