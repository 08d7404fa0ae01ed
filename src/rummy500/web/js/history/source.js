// Where a record comes from: a stored game, or the file that the player opened in this tab.

import { Refusal, request, requestSlowly } from "../host.js";
import { say } from "../language.js";
import { megabytes } from "./words.js";

export const FILE = "file";
const FILE_KEY = "opened record";
export const ALL_HANDS = "all";

/** Only a file, or a game around one screen, can be reviewed from any seat. @param {string} id @param {string | number} seat */
const seatPart = (id, seat) => (Number(seat) || (id === FILE && seat !== "") ? `/${seat}` : "");

/** @param {string} id @param {number} seat @param {string | number} hand */
export const replayAddress = (id, seat, hand, move = 0) =>
  `#/record/${id}/${hand}/${move}${seatPart(id, seat)}`;

/** @param {string} id @param {string | number} seat @param {string} hand */
export const reviewAddress = (id, seat, hand = ALL_HANDS) => `#/review/${id}/${hand}${seatPart(id, seat)}`;

/** @type {Blob | null} */
let file = null;

/** Throws the server's refusal if the file is no good. @param {Blob} chosen @param {number} largest in bytes */
export async function openFile(chosen, largest) {
  if (chosen.size > largest)
    throw new Error(say("A record is at most {size}, and this is larger.", { size: megabytes(largest) }));
  const bytes = new Uint8Array(await chosen.arrayBuffer());
  const copy = new Blob([bytes]);
  await request("POST", "records/file/view", copy);
  file = copy;
  try {
    sessionStorage.removeItem(FILE_KEY);
    sessionStorage.setItem(FILE_KEY, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  } catch {
    // Storage is full or forbidden, so this file lasts only until a reload.
  }
  location.hash = `#/record/${FILE}`;
}

function openedFile() {
  const kept = file ? null : sessionStorage.getItem(FILE_KEY);
  if (kept) file = new Blob([Uint8Array.from(kept, (char) => char.charCodeAt(0))]);
  if (!file) throw new Refusal("no_file", say("No record is open in this tab. Open one from Statistics."));
  return file;
}

/**
 * @param {string} id a game's, or FILE
 * @param {"view" | "review" | "practice" | "opinion" | "line"} what
 * @param {Record<string, string | number | undefined>} query empty values are left out
 * @param {{onProgress: (share: number) => void, signal: AbortSignal}} [slowly] for a review
 */
export async function askAbout(id, what, query, slowly) {
  const given = Object.entries(query).filter(([, value]) => value || value === 0);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const path = `records/${encodeURIComponent(id || "none")}/${what}?${search}`;
  const body = id === FILE ? openedFile() : what === "practice" ? {} : undefined;
  const method = body ? "POST" : "GET";
  return slowly
    ? requestSlowly(method, path, body, slowly.onProgress, slowly.signal)
    : request(method, path, body);
}
