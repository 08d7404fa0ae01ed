// Saving a backup and importing one, and saying what it held.

import { download, request, requestSlowly, sentenceOf } from "../host.js";
import { say, sayCount } from "../language.js";
import { gameCount } from "../numbers.js";
import { loadSession } from "../session.js";
import { openDialog } from "../ui/dialog.js";
import { button, fill, h, p, stack } from "../ui/dom.js";
import { attempt } from "../ui/page.js";
import { megabytes } from "./words.js";

/** @import { Imported } from "./types.js" */
/** @import { Child } from "../ui/dom.js" */

/** @returns {Promise<{finished: number, unfinished: number, staying: number, largest: number}>} */
const contents = () => request("GET", "records/archive/contents");

/** @param {string} title @param {(string | false)[]} lines @param {Child[]} [more] */
function showReport(title, lines, more = []) {
  const paragraphs = lines.map((line) => line && p(line));
  const dialog = openDialog(title, stack(paragraphs, more), {
    kind: "small",
    footer: button(say("Done"), () => dialog.close(), "primary", { autofocus: true }),
  });
  return dialog;
}

async function save() {
  const { finished, unfinished, staying } = await contents();
  await download("records/archive");
  showReport(say("Backup saved"), [
    say("It holds your name, settings, saved rules and streak."),
    finished > 0 && say("Finished: {games}.", { games: gameCount(finished) }),
    unfinished > 0 && say("Unfinished: {games}.", { games: gameCount(unfinished) }),
    !finished && !unfinished && say("There was no game to save."),
    staying > 0 && say("Unfinished games with friends stay on this server."),
  ]);
}

/** @param {Imported} report */
function linesOf({ added, resumed, known, unfinished, running, uncounted, refused, ...rest }) {
  const games = (/** @type {number} */ count) => ({ games: gameCount(count) });
  return [
    added > 0 && say("Your statistics and streaks have been updated."),
    resumed > 0 && say("Waiting for you on the home screen: {games}.", games(resumed)),
    rest.settings > 0 && say("Your name and settings came along, except those that you had chosen here."),
    rest.rules > 0 && say("Sets of saved rules added: {number}.", { number: rest.rules }),
    rest.pads > 0 && say("Score pads added: {number}.", { number: rest.pads }),
    rest.puzzles > 0 && say("Answers to puzzles added: {number}.", { number: rest.puzzles }),
    rest.days > 0 && say("Days added to your daily streak: {number}.", { number: rest.days }),
    known > 0 && say("Already here: {games}.", games(known)),
    uncounted > 0 && say("Not counted, because that day had a first try already: {games}.", games(uncounted)),
    running > 0 && say("Left out, because friends are still playing here: {games}.", games(running)),
    unfinished > 0 && say("Left out, because the record stops before the end: {games}.", games(unfinished)),
    rest.rules_left_out > 0 &&
      say("Sets of saved rules that could not be added: {number}.", { number: rest.rules_left_out }),
    rest.pads_left_out > 0 &&
      say("Score pads that could not be added: {number}.", { number: rest.pads_left_out }),
    refused > 0 &&
      sayCount("Could not be imported: {count} file.", "Could not be imported: {count} files.", {
        count: refused,
      }),
  ];
}

/** @param {Imported} report @param {string} stopped why, if it did */
function showImported(report, stopped) {
  const count = report.added + report.resumed;
  const title = count
    ? sayCount("Imported {count} game", "Imported {count} games", { count })
    : report.settings + report.rules + report.days
      ? say("Backup imported")
      : say("Nothing new");
  const causes = report.problems.map(({ file, cause }) =>
    h("p", { class: "note past-problem" }, h("bdi", {}, file), h("br"), cause),
  );
  const why =
    stopped && say("The import stopped early. {reason} Import again to go on.", { reason: stopped });
  // Only then, since another language among the settings starts the page again.
  showReport(title, [why, ...linesOf(report)], causes).addEventListener("close", () => loadSession());
}

/** Safari on a Mac unpacks a backup as it saves it. @param {File[]} files @returns {Promise<Blob>} */
async function asOne(files) {
  if (files.length === 1 && !files[0].name.endsWith(".json")) return files[0];
  const texts = await Promise.all(files.map(async (file) => [file.name, await file.text()]));
  return new Blob([JSON.stringify({ folder: Object.fromEntries(texts) })]);
}

/** @param {File[]} files @param {HTMLProgressElement} bar @param {() => unknown} changed @param {AbortSignal} [signal] */
async function bringIn(files, bar, changed, signal) {
  const { largest } = await contents();
  if (files.reduce((sum, { size }) => sum + size, 0) > largest)
    throw new Error(say("An archive is at most {size}, and this is larger.", { size: megabytes(largest) }));
  /** @type {Imported | undefined} */
  let report;
  let stopped = "";
  /** @param {number} share @param {any} soFar */
  function progress(share, soFar) {
    [bar.value, report] = [share, soFar];
  }
  try {
    report = await requestSlowly("POST", "records/archive", await asOne(files), progress, signal);
  } catch (error) {
    if (signal?.aborted) return;
    if (!report || !linesOf(report).some(Boolean)) throw error;
    stopped = sentenceOf(error);
  }
  await changed();
  if (report) showImported(report, stopped);
}

/** @param {HTMLElement} problem @param {(files: File[]) => Promise<unknown>} use */
export function filePicker(problem, use, props = {}) {
  const onchange = attempt(problem, async () => {
    const files = [...(picker.files ?? [])];
    // Emptied afterwards, so that the same file can be chosen again once it is mended.
    if (files.length) await use(files).finally(() => Object.assign(picker, { value: "" }));
  });
  const picker = h("input", { type: "file", hidden: true, onchange, ...props });
  return picker;
}

/** `working` must be on the page with the buttons. @param {HTMLElement} problem @param {() => unknown} changed @param {AbortSignal} [signal] */
export function backupButtons(problem, changed, signal) {
  const label = h("label", { class: "past-working", hidden: true });
  /** @param {string} title @param {(bar: HTMLProgressElement) => Promise<void>} work */
  function slowly(title, work) {
    const bar = h("progress");
    fill(label, title, bar);
    label.hidden = false;
    return work(bar).finally(() => Object.assign(label, { hidden: true }));
  }
  /** @param {File[]} files */
  const use = (files) =>
    slowly(say("Importing. If you leave, import again to go on."), (bar) =>
      bringIn(files, bar, changed, signal),
    );
  const pickers = [{ multiple: true }, { webkitdirectory: true }].map((props) =>
    filePicker(problem, use, props),
  );
  return {
    working: h("div", { class: "contents" }, label, pickers),
    save: button(
      say("Save a backup"),
      attempt(problem, () => slowly(say("Packing your games"), save)),
    ),
    bringIn: button(say("Import"), () => pickers[0].click()),
    folder: matchMedia("(pointer: fine)").matches && button(say("Import a folder"), () => pickers[1].click()),
  };
}
