// The WebSocket to one table. It reconnects by itself, and repeats what went unanswered.

import { Refusal } from "../api.js";

/** @import { ChatLine, Table } from "../types.js" */

const PING_MS = 10_000;
const PING_DEADLINE_MS = 6000;
const LONGEST_RETRY_MS = 3000;

/** @type {Record<number, [string, string]>} */
const FINAL_CLOSES = {
  4403: ["Not your seat", "You have no seat at this table. Ask its host for an invitation."],
  4404: ["No such table", "This game does not exist, or it has been deleted."],
};

/**
 * @typedef {object} Listener
 * @property {(table: Table) => void} table
 * @property {(lines: ChatLine[]) => void} chat
 * @property {(online: boolean) => void} status
 * @property {(title: string, text: string) => void} refused for good
 */

// Plain HTTP on a home network has no crypto.randomUUID.
const randomId = () => Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("");

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {text: string, resolve: (reply: any) => void, reject: (error: Error) => void}>} */
  #unanswered = new Map();
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #address;
  #listener;

  /** @param {string} id @param {Listener} listener @param {AbortSignal} signal */
  constructor(id, listener, signal) {
    this.#address = new URL(`api/tables/${encodeURIComponent(id)}/live`, location.href.split("#")[0]);
    this.#address.protocol = location.protocol.replace("http", "ws");
    this.#listener = listener;
    const pings = setInterval(() => this.#ping(), PING_MS);
    // A phone that wakes, or changes network, may hold a socket that is dead without knowing it.
    document.addEventListener("visibilitychange", () => document.hidden || this.#ping(), { signal });
    addEventListener("online", () => this.#ping(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(pings);
      this.#drop();
    });
    this.#connect();
  }

  /** @param {string} type @param {object} [fields] @returns {Promise<any>} the reply */
  ask(type, fields = {}) {
    const id = randomId();
    const text = JSON.stringify({ type, id, ...fields });
    return new Promise((resolve, reject) => {
      this.#unanswered.set(id, { text, resolve, reject });
      if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
    });
  }

  #connect() {
    const socket = new WebSocket(this.#address);
    this.#socket = socket;
    socket.onopen = () => {
      for (const { text } of this.#unanswered.values()) socket.send(text);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (!(code in FINAL_CLOSES)) return this.#reconnect();
      this.#drop();
      this.#listener.refused(...FINAL_CLOSES[code]);
    };
    this.#expectWord();
  }

  /** @param {any} message */
  #receive(message) {
    clearTimeout(this.#deadline);
    this.#failures = 0;
    this.#listener.status(true);
    if (message.type === "table") return this.#listener.table(message);
    if (message.type === "chat") return this.#listener.chat(message.lines);
    const request = this.#unanswered.get(message.id);
    this.#unanswered.delete(message.id);
    if (message.error) request?.reject(new Refusal(message.error.code, message.error.message));
    else request?.resolve(message);
  }

  #ping() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify({ type: "ping", id: randomId() }));
    this.#expectWord();
  }

  #expectWord() {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#reconnect(), PING_DEADLINE_MS);
  }

  #reconnect() {
    this.#drop();
    this.#listener.status(false);
    const wait = Math.min(LONGEST_RETRY_MS, 200 * 1.6 ** this.#failures++) * (0.6 + 0.4 * Math.random());
    this.#retry = setTimeout(() => this.#connect(), wait);
  }

  #drop() {
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }
}
