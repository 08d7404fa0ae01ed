// Brings in the games of an archive, and says what became of them.

import { requestSlowly } from "../host.js";
import { say, sayCount } from "../language.js";
import { gameCount } from "../numbers.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { megabytes } from "./words.js";

/** @import { Imported } from "./types.js" */

/**
 * Throws the host's refusal if the whole file is no good.
 * @param {Blob} file @param {number} largest in bytes @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal @returns {Promise<Imported>}
 */
export function importGames(file, largest, onProgress, signal) {
  if (file.size > largest)
    throw new Error(say("An archive is at most {size}, and this is larger.", { size: megabytes(largest) }));
  return requestSlowly("POST", "records/archive", file, onProgress, signal);
}

/** @param {Imported} report */
export function showReport({ added, known, unfinished, refused, problems }) {
  const lines = [
    added > 0 && say("Your statistics and streaks have been updated."),
    known > 0 && say("Already here: {games}.", { games: gameCount(known) }),
    unfinished > 0 &&
      sayCount(
        "Left out because a game moves only once it is over: {count} game.",
        "Left out because a game moves only once it is over: {count} games.",
        { count: unfinished },
      ),
    refused > 0 &&
      sayCount("Could not be imported: {count} file.", "Could not be imported: {count} files.", {
        count: refused,
      }),
  ];
  const causes = problems.map(({ file, cause }) =>
    h("p", { class: "note past-problem" }, h("bdi", {}, file), h("br"), cause),
  );
  const done = h(
    "button",
    { class: "button primary", autofocus: true, onclick: () => dialog.close() },
    say("Done"),
  );
  const body = h(
    "div",
    { class: "stack" },
    lines.map((line) => line && h("p", {}, line)),
    causes,
  );
  const title = added
    ? sayCount("Imported {count} game", "Imported {count} games", { count: added })
    : say("No new games");
  const dialog = openDialog(title, body, { kind: "small", footer: [done] });
}
