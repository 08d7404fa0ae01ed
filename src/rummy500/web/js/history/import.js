// Brings in the games of an archive, and says what became of them.

import { requestSlowly } from "../host.js";
import { counted } from "../numbers.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @import { Imported } from "./types.js" */

/**
 * Throws the host's refusal if the whole file is no good.
 * @param {Blob} file @param {number} largest in bytes @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal @returns {Promise<Imported>}
 */
export function importGames(file, largest, onProgress, signal) {
  if (file.size > largest) throw new Error(`An archive is at most ${largest / 1e6} MB, and this is larger.`);
  return requestSlowly("POST", "records/archive", file, onProgress, signal);
}

/** @param {Imported} report */
export function showReport({ added, known, unfinished, refused, problems }) {
  const lines = [
    added > 0 && "Your statistics and streaks have been updated.",
    known > 0 && `Already here: ${counted(known, "game")}.`,
    unfinished > 0 && `Left out because a game moves only once it is over: ${counted(unfinished, "game")}.`,
    refused > 0 && `Could not be imported: ${counted(refused, "file")}.`,
  ];
  const causes = problems.map(({ file, cause }) =>
    h("p", { class: "note past-problem" }, h("bdi", {}, file), h("br"), cause),
  );
  const done = h(
    "button",
    { class: "button primary", autofocus: true, onclick: () => dialog.close() },
    "Done",
  );
  const body = h(
    "div",
    { class: "stack" },
    lines.map((line) => line && h("p", {}, line)),
    causes,
  );
  const title = added ? `Imported ${counted(added, "game")}` : "No new games";
  const dialog = openDialog(title, body, { kind: "small", footer: [done] });
}
