// All that the page asks of whoever runs the game. Only this file knows which transport carries it.

import * as chosen from "./hosts/chosen.js";
import { inWords, say } from "./language.js";

/**
 * @typedef {object} Transport
 * @property {(method: string, path: string, body?: object, signal?: AbortSignal) => Promise<Response | null>} send null if out of reach
 * @property {() => Promise<boolean>} isUp
 * @property {(id: string, listener: Listener, signal: AbortSignal) => (message: object) => unknown} openTable
 *   reopens a closed line until `signal` aborts, and drops what is posted meanwhile
 * @property {typeof import("./hosts/site.js").site} [site] the parts of the page that only the static site has
 */
/** @typedef {{opened: () => void, message: (message: any) => void, closed: (code?: number) => void}} Listener */
/** @typedef {ReturnType<typeof connectTo>} Connection */

/** @type {Transport} */
const transport = chosen.transport;

export const { isUp, site } = transport;

/** A refusal by the host, or a failure to reach it. The message is fit to show. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** @param {unknown} error */
export const sentenceOf = (error) => (error instanceof Error ? error.message : String(error));

/** A file of the page is missing once its host has a new version. Only a reload takes that up. */
export async function reloadIfReplaced() {
  const isReplaced = await (site?.takeUpdate() ?? isServerNewer());
  if (isReplaced) location.reload();
  return isReplaced;
}

const isServerNewer = () =>
  fetch(import.meta.url, { cache: "no-store" }).then(
    ({ status }) => status === 404,
    () => false,
  );

const outOfReach = () =>
  new Refusal("offline", say("The game's server cannot be reached. Is it still running?"));

/** @param {Response | null} response */
async function accepted(response) {
  if (response?.ok) return response;
  const { error } =
    (await response
      ?.json()
      .then(inWords)
      .catch(() => null)) ?? {};
  if (error) throw new Refusal(error.code, error.message);
  if (response?.status === 413)
    throw new Refusal("too_big", say("That file is larger than this server’s proxy allows."));
  throw outOfReach();
}

/** `path` is below /api/; `body` is JSON or a file. @type {(method: string, path: string, body?: object) => Promise<any>} */
export const request = async (method, path, body) =>
  (await accepted(await transport.send(method, path, body))).json().then(inWords, () => null);

/**
 * A request for slow work, which stops when `signal` aborts.
 * @param {string} method @param {string} path @param {object | undefined} body
 * @param {(share: number, soFar: object) => void} onProgress @param {AbortSignal} [signal] @returns {Promise<any>}
 */
export async function requestSlowly(method, path, body, onProgress, signal) {
  const response = await accepted(await transport.send(method, path, body, signal));
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const { value } = (await reader?.read().catch(() => null)) ?? {};
    if (!value) throw outOfReach();
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const answer of lines.map((line) => inWords(JSON.parse(line)))) {
      if (answer.error) throw new Refusal(answer.error.code, answer.error.message);
      if (!("progress" in answer)) return answer;
      onProgress(answer.progress, answer);
    }
  }
}

/** Fetches first, so that a refusal is shown and not saved as a file. @param {string} path */
export async function download(path) {
  const response = await accepted(await transport.send("GET", path));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob().catch(() => Promise.reject(outOfReach())));
  link.download = response.headers.get("Content-Disposition")?.split('"')[1] ?? "";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// Plain HTTP on a home network has no crypto.randomUUID.
const randomId = () => Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("");

/** The line to one table, which repeats what went unanswered. @param {string} table @param {Omit<Listener, "opened">} listener @param {AbortSignal} signal */
export function connectTo(table, listener, signal) {
  /** @type {Map<string, {sent: object, settle: (reply: any) => void}>} */
  const unanswered = new Map();
  /** @param {any} sent */
  function message(sent) {
    const heard = inWords(sent);
    listener.message(heard);
    if (heard.type !== "reply") return;
    unanswered.get(heard.id)?.settle(heard);
    unanswered.delete(heard.id);
  }
  function opened() {
    for (const { sent } of unanswered.values()) post(sent);
  }
  const post = transport.openTable(table, { opened, message, closed: listener.closed }, signal);

  /** @param {string} type @param {object} [fields] @returns {Promise<any>} the reply */
  async function ask(type, fields = {}) {
    const sent = { type, id: randomId(), ...fields };
    const reply = await new Promise((settle) => {
      unanswered.set(sent.id, { sent, settle });
      post(sent);
    });
    if (reply.error) throw new Refusal(reply.error.code, reply.error.message);
    return reply;
  }
  return { ask };
}
