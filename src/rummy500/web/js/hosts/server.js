// The transport to `rummy500 serve`: HTTP for requests, and a WebSocket for a table.

import { language } from "../language.js";

/** @import { Listener, Transport } from "../host.js" */

const PING_MS = 10_000;
const PING_DEADLINE_MS = 6000;
const LONGEST_RETRY_MS = 3000;

/** @param {string} path */
function addressOf(path) {
  const address = new URL(`api/${path}`, location.href.split("#")[0]);
  if (language !== "en") address.searchParams.set("sentences", "parts");
  return address;
}

/** @type {Transport["send"]} */
export function send(method, path, body, signal) {
  const isFile = body instanceof Blob;
  return fetch(addressOf(path), {
    method,
    signal,
    headers: body ? { "Content-Type": isFile ? "application/octet-stream" : "application/json" } : {},
    body: isFile ? body : body && JSON.stringify(body),
  }).catch(() => null);
}

export const isUp = async () => Boolean((await fetch("healthz").catch(() => null))?.ok);

/** @type {Transport["openTable"]} */
export const openTable = (id, listener, signal) =>
  keepOpen(`tables/${encodeURIComponent(id)}/live`, [], listener, signal);

/** The secret goes as the subprotocol, which no access log keeps. @type {Transport["openTable"]} */
export const watch = (token, listener, signal) => keepOpen("watch", [token], listener, signal);

/** @param {string} path @param {string[]} protocols @param {Listener} listener @param {AbortSignal} signal */
function keepOpen(path, protocols, listener, signal) {
  const address = addressOf(path);
  address.protocol = location.protocol.replace("http", "ws");
  /** @type {WebSocket} */
  let socket;
  let [failures, retry, deadline] = [0, 0, 0];

  function connect() {
    socket = new WebSocket(address, protocols);
    socket.onopen = listener.opened;
    socket.onmessage = ({ data }) => {
      clearTimeout(deadline);
      failures = 0;
      listener.message(JSON.parse(data));
    };
    socket.onclose = ({ code }) => reconnect(code);
    expectWord();
  }

  /** @param {object} message */
  const post = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));

  function ping() {
    if (socket.readyState !== WebSocket.OPEN) return;
    post({ type: "ping", id: "ping" });
    expectWord();
  }

  function expectWord() {
    clearTimeout(deadline);
    deadline = setTimeout(() => reconnect(), PING_DEADLINE_MS);
  }

  /** @param {number} [code] */
  function reconnect(code) {
    drop();
    const wait = Math.min(LONGEST_RETRY_MS, 200 * 1.6 ** failures++) * (0.6 + 0.4 * Math.random());
    retry = setTimeout(connect, wait);
    listener.closed(code);
  }

  function drop() {
    clearTimeout(retry);
    clearTimeout(deadline);
    Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  const pings = setInterval(ping, PING_MS);
  // A phone that wakes, or changes network, may hold a socket that is dead without knowing it.
  document.addEventListener("visibilitychange", () => document.hidden || ping(), { signal });
  addEventListener("online", ping, { signal });
  signal.addEventListener("abort", () => clearInterval(pings));
  signal.addEventListener("abort", drop);
  connect();
  return post;
}
