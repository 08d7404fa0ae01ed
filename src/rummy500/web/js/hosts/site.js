// The transport of `rummy500 site`: the host runs in this tab's workers. The second takes whatever is slow.

import { around, say } from "../language.js";
import { rememberedChoice } from "../language-choice.js";
import { first } from "../site/early.js";
import { Engine } from "../site/engine.js";
import { askToPersist, isInstalled, isSafari } from "../site/installing.js";
import { endProgress, sentenceFor, showProgress, showWaiting } from "../site/loading.js";
import { isHome, keepOffline, takeUpdate } from "../site/offline.js";
import { plan } from "../site/plan.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { showTrouble } from "../ui/notices.js";

/** @import { Transport } from "../host.js" */

const STOPPED = say(
  "The browser stopped the game's engine, so that may not have been done. Have another look.",
);
const QUIET_MS = 1000;
const REOPEN_MS = 2000;
/** @type {Record<string, number>} */
const CLOSE_CODES = { not_your_seat: 4403, no_table: 4404 };

const screens = () => import("../site/screens.js");
const openKeeping = async () => (await screens()).openKeeping();

export const site = {
  screens,
  takeUpdate,
  hasServer: Boolean(plan.server),
  /** The player has tapped something that waits for the engine. */
  showWaiting: () => first.isReady || trouble || showWaiting(),
  /** In Safari, before there is anything to lose, and in the installed game until it has a game. */
  firstTile() {
    if (!isSafari) return null;
    const [title, line, open] = isInstalled()
      ? [say("Bring your games"), say("From a backup"), async () => (await screens()).openBringing()]
      : [say("Install it first"), say("Safari erases games after a week away"), openKeeping];
    const words = h("span", { class: "caption" }, h("b", {}, title), " ", h("small", {}, line));
    return h("button", { class: "tile resume wide", onclick: open }, words, icon("next"));
  },
  settingsButton: () => button(say("Keep your games"), openKeeping, "wide"),
  /** A page cannot tell that its window is private, so everyone is told. */
  homeNote: () =>
    !isInstalled() &&
    h(
      "button",
      { class: "kept-here", onclick: openKeeping },
      ...around(say("Games stay in this browser. {link}"), { link: h("u", {}, say("Install or back up")) }),
    ),
};

/** Each open request and line: which engine has it, and what hears its messages. @type {Map<number, {engine: Engine, hear: (message: any) => void}>} */
const open = new Map();
/** Work that the first engine has given the second. @type {Map<number, object>} */
const thoughts = new Map();
let lastId = 0;
let hasStarted = false;
let hasGuessed = false;
let remembering = 0;
let trouble = "";

const second = new Engine(true);

first.listen((message) => {
  if (message.type === "progress") showProgress(message.share);
  if (["ready", "failed"].includes(message.type)) settled(message);
  if (["died", "failed"].includes(message.type)) thoughts.clear();
  if (message.type !== "think") return pass(first, message);
  thoughts.set(message.id, message);
  second.post(message);
});

second.listen((message) => {
  // Where there is no room for two engines, the first does its own thinking.
  const thinker = { died: second, failed: first }[/** @type {string} */ (message.type)];
  for (const work of thinker ? thoughts.values() : []) thinker?.post(work);
  pass(second, message);
});

/** @param {Engine} engine @param {any} message */
function pass(engine, message) {
  if (message.type === "thought") return thoughts.delete(message.id) && first.post(message);
  if (!["died", "failed"].includes(message.type)) return open.get(message.id)?.hear(message);
  for (const each of [...open.values()]) if (each.engine === engine) each.hear(message);
}

/** @param {any} message */
function settled(message) {
  endProgress();
  // A new version may have been published during the download.
  if (message.cause === "download") takeUpdate().then((isNew) => isNew && location.reload());
  if (trouble || message.type === "failed") {
    trouble = message.type === "failed" ? sentenceFor(message) : "";
    showTrouble(trouble);
  }
  if (trouble || hasStarted) return;
  hasStarted = true;
  setTimeout(keepOffline, QUIET_MS);
  if (hasGuessed) dispatchEvent(new Event("hostready"));
}

/** The last session, so that the home screen need not wait for the engine. After an update it must wait. */
function guessedSession() {
  let guess = plan.session;
  try {
    guess = JSON.parse(localStorage[plan.name]);
    // Another version's may not be readable, and a new player's would look as if the games were lost.
    if (guess.build !== plan.build) return null;
  } catch {
    // Nothing was kept.
  }
  // A guess must not change the language.
  return { ...guess, settings: { ...guess.settings, language: rememberedChoice() } };
}

/** @param {object} session */
function remembered(session) {
  const text = JSON.stringify({ ...session, build: plan.build });
  try {
    localStorage[plan.name] = text;
  } catch {
    // The next start then shows a new player's home screen for a moment.
  }
  return new Response(text);
}

function rememberSoon() {
  clearTimeout(remembering);
  remembering = setTimeout(() => send("GET", "session"), QUIET_MS);
}

/** @type {Transport["send"]} */
export async function send(method, path, body, signal) {
  const guess = path === "session" && !hasStarted && isHome() && guessedSession();
  if (guess) {
    hasGuessed = true;
    return remembered(guess);
  }
  if (!first.isReady && (method !== "GET" || !isHome() || path === "session")) showWaiting();
  const response = await exchange(method, path, body, signal);
  if (method !== "GET" && response?.ok) rememberSoon();
  if (path === "tables" && response?.ok) askToPersist();
  return path === "session" && response?.ok ? remembered(await response.json()) : response;
}

/** @type {Transport["send"]} */
function exchange(method, path, body, signal) {
  const [id, file] = [++lastId, body instanceof Blob ? body : null];
  const request = { type: "request", id, method, path, fields: (!file && body) || {}, size: file?.size ?? 0 };
  /** @type {ReadableStreamDefaultController} */
  let outlet;
  const stream = new ReadableStream({
    start(controller) {
      outlet = controller;
    },
  });
  return new Promise((resolve) => {
    /** @param {object} error */
    function refuse(error) {
      open.delete(id);
      // For a reader who already has the head.
      outlet.enqueue(new TextEncoder().encode(`${JSON.stringify({ error })}\n`));
      outlet.close();
      resolve(new Response(JSON.stringify({ error }), { status: 400 }));
    }
    /** @param {Engine} engine @param {Uint8Array} [data] */
    function ask(engine, data) {
      open.set(id, { engine, hear });
      engine.post({ ...request, data });
    }
    /** @param {any} message */
    function hear(message) {
      const { type, name, kind } = message;
      if (type === "slow") ask(second);
      // A file is read only once the host has allowed its size.
      if (type === "wanted")
        file?.arrayBuffer().then(
          (bytes) => open.has(id) && ask(open.get(id)?.engine ?? first, new Uint8Array(bytes)),
          () => refuse({ code: "bad_request", message: say("That file could not be read.") }),
        );
      if (type === "bytes") outlet.enqueue(message.data);
      if (type === "refused") refuse(message.error);
      if (type === "died") refuse({ code: "stopped", message: STOPPED });
      if (type === "failed") refuse({ code: "failed", message: sentenceFor(message) });
      const headers = { "Content-Type": kind, "Content-Disposition": `attachment; filename="${name}"` };
      if (["head", "end"].includes(type) && !stream.locked) resolve(new Response(stream, { headers }));
      if (type === "end" && open.delete(id)) outlet.close();
    }
    signal?.addEventListener("abort", () => {
      if (!open.has(id)) return;
      drop(id);
      outlet.error();
      resolve(null);
    });
    if (signal?.aborted) resolve(null);
    else ask(first);
  });
}

/** @param {number} id */
function drop(id) {
  open.get(id)?.engine.post({ type: "drop", id });
  open.delete(id);
}

export const isUp = async () => true;

/** @type {Transport["openTable"]} */
export function openTable(game, listener, signal) {
  let [id, retry, isOpen] = [0, 0, false];

  function connect() {
    id = ++lastId;
    open.set(id, { engine: first, hear });
    first.post({ type: "open", id, game });
  }

  /** @param {any} message */
  function hear({ type, message, error }) {
    isOpen = type === "opened" || type === "heard";
    if (type === "opened") return listener.opened();
    if (type === "heard") {
      if (message.type === "table") rememberSoon();
      return listener.message(message);
    }
    if (type === "closed") drop(id);
    open.delete(id);
    retry = setTimeout(connect, type === "died" ? 0 : REOPEN_MS);
    // A failure to start has its own sentence, and after a restart the table repeats what was asked meanwhile.
    if (type === "closed") listener.closed(CLOSE_CODES[error.code]);
    if (type === "died") showWaiting();
  }

  signal.addEventListener("abort", () => {
    clearTimeout(retry);
    drop(id);
  });
  connect();
  return (fields) => isOpen && first.post({ type: "ask", id, fields });
}

// In a frame, the home screen is drawn first.
requestAnimationFrame(() => setTimeout(() => first.start()));
