// A Web Worker that runs site/host.py, and gives it what site/browser.py asks for.

import { startPython } from "./python.js";
import { openStorage } from "./storage.js";

/** @import { Plan } from "./plan.js" */

/** @type {Map<number, (answer: Uint8Array) => void>} */
const thoughts = new Map();
let lastThought = 0;
/** @type {any} */
let host;

/** @param {any} bytes Python's */
function instantiate(bytes) {
  /** @type {any} */
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes.toJs()));
  const memory = new Uint8Array(exports.memory.buffer);
  return {
    call: (/** @type {string} */ name, /** @type {number[]} */ ...numbers) => exports[name](...numbers),
    read: (/** @type {number} */ address, /** @type {number} */ size) =>
      memory.subarray(address, address + size),
    write: (/** @type {number} */ address, /** @type {any} */ data) => memory.set(data.toJs(), address),
  };
}

/** @param {any} work Python's bytes */
function think(work) {
  postMessage({ type: "think", id: ++lastThought, data: work.toJs() });
  return new Promise((resolve) => thoughts.set(lastThought, resolve));
}

/** @param {"storage" | "newer" | "download" | "engine"} cause @param {unknown} error */
function fail(cause, error) {
  postMessage({ type: "failed", cause, detail: String(error).trim().split("\n").at(-1) });
  return new Promise(() => {});
}

/** @param {{plan: Plan, isSecond: boolean, lock: string}} order */
async function start({ plan, isSecond, lock }) {
  // No event says that a worker was killed, but its lock comes free.
  navigator.locks?.request(lock, () => new Promise(() => postMessage({ type: "alive" }))).catch(() => {});
  const [storage, module] = await Promise.all([
    openStorage(plan.name, () => host?.changed()).catch((error) =>
      fail(error?.name === "VersionError" ? "newer" : "storage", error),
    ),
    startPython(plan, (share) => postMessage({ type: "progress", share })).catch((error) =>
      fail(error instanceof TypeError ? "download" : "engine", error),
    ),
  ]);
  const browser = {
    post: (/** @type {string} */ text, /** @type {any} */ data) =>
      postMessage({ ...JSON.parse(text), data: data?.toJs() }),
    load: (/** @type {string} */ keys) => storage.load(JSON.parse(keys)).then(JSON.stringify),
    commit: (/** @type {string} */ read, /** @type {string} */ written) =>
      storage.commit(JSON.parse(read), JSON.parse(written)).then(JSON.stringify),
    think,
    instantiate,
  };
  host = module.start(browser, plan.build, isSecond);
  postMessage({ type: "ready" });
}

self.onmessage = ({ data: { data, ...message } }) => {
  if (message.type === "start") start(message).catch((error) => fail("engine", error));
  else if (message.type === "thought") {
    thoughts.get(message.id)?.(data);
    thoughts.delete(message.id);
  } else if (message.type === "think") {
    const answer = host.think(data);
    postMessage({ type: "thought", id: message.id, data: answer.toJs() });
    answer.destroy();
  } else host.receive(JSON.stringify(message), data);
};

// Python's own errors are answered in Python, so one that comes this far has broken the interpreter.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
