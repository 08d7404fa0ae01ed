// What the screens about past games share.

import { cardFace } from "../art/index.js";
import { Refusal, sentenceOf } from "../host.js";
import { say } from "../language.js";
import { button, h, linkButton, setProps } from "../ui/dom.js";
import { deadEnd, showPage } from "../ui/page.js";
import { fanned, prose } from "../ui/pictures.js";
import { gameLine } from "./words.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Outline } from "./types.js" */

/** @type {Record<string, string>} */
const DEAD_ENDS = {
  no_table: say("No such game"),
  no_file: say("No record is open"),
  no_hand: say("Nothing to show"),
};

/** A panel that opens a page. @param {(Child | Child[])[]} content */
export const hero = (...content) => h("section", { class: "panel stack past-hero" }, ...content);

/** An entry of a `dl.plays`. @param {string} title @param {string} text @param {"played" | "better" | "sound"} kind */
export const play = (title, text, kind) =>
  h("div", { class: kind }, h("dt", {}, title), h("dd", {}, prose(text)));

/** An ornament. @param {string[]} cards */
export const fan = (cards) => h("div", { class: "past-fan" }, fanned(cards.map((card) => cardFace(card))));

/** @param {[string, Child, Child?][]} rows each a title, a figure and a remark */
export function figureTiles(rows) {
  const tiles = rows.map(([title, value, remark]) =>
    h("div", {}, h("dt", {}, title), h("dd", {}, h("b", {}, value), " ", remark && h("small", {}, remark))),
  );
  return h("dl", { class: "past-figures" }, tiles);
}

/** @param {string | null} name @param {Child[]} columns @param {(Child | Child[])[][]} rows whose first cells name them */
export function figureTable(name, columns, rows, kind = "past-table") {
  const titles = columns.map((title) => h("th", { scope: "col" }, title));
  const lines = rows.map(([first, ...rest]) =>
    h("tr", {}, h("th", { scope: "row" }, first), ...rest.map((cell) => h("td", {}, cell))),
  );
  const props = { class: kind, "aria-label": name };
  return h("table", props, h("thead", {}, h("tr", {}, titles)), h("tbody", {}, lines));
}

/** @param {[string, string][]} entries each the class of a mark, and its meaning */
export const legend = (entries) =>
  h(
    "p",
    { class: "past-legend", "aria-hidden": true },
    entries.map(([mark, meaning]) => h("span", {}, h("i", { class: mark }), meaning)),
  );

/** The statistics or the daily, with a link to the other. @param {HTMLElement} root @param {"stats" | "daily"} name @param {Child[]} content */
export function showOverview(root, name, ...content) {
  const [title, other] =
    name === "stats"
      ? [say("Statistics"), linkButton(say("The daily"), "#/daily")]
      : [say("The daily"), linkButton(say("Statistics"), "#/stats")];
  showPage(root, title, ...content);
  root.classList.add("past");
  root.querySelector(".page-head")?.append(other);
}

/**
 * A screen about one game. Its arrow leads back to the table while that is in play.
 * @param {HTMLElement} root @param {string} title @param {string} id @param {Outline} outline
 * @param {Child[]} actions @param {Child[]} content
 */
export function showGame(root, title, id, outline, actions, ...content) {
  showPage(root, title, ...content);
  root.classList.add("past");
  const head = /** @type {HTMLElement} */ (root.querySelector(".page-head"));
  const [href, label] = outline.game?.unfinished
    ? [`#/table/${id}`, say("Table")]
    : ["#/stats", say("Statistics")];
  setProps(head.children[0], { href, "aria-label": label });
  head.children[1].append(" ", h("small", {}, gameLine(outline)));
  head.append(h("div", { class: "past-actions" }, actions));
}

/** @param {string} id @param {Outline} outline @param {string} title */
export const tableLink = (id, outline, title) =>
  outline.game?.unfinished && linkButton(title, `#/table/${id}`, "primary");

/** Says why the server refused, with a way back. Any other error is thrown on. @param {HTMLElement} root @param {unknown} error */
export function explainAbsence(root, error) {
  if (!(error instanceof Refusal && error.code !== "offline")) throw error;
  deadEnd(root, DEAD_ENDS[error.code] ?? say("That did not work"), error.message);
  if (history.length < 2) return;
  root.firstElementChild?.append(button(say("Go back"), () => history.back()));
}

/** Shows a failure on `line`. Unlike `attempt`, it never drops a call: the latest choice must win. @param {HTMLElement} line @param {() => Promise<unknown>} load */
export async function showing(line, load) {
  line.textContent = "";
  await load().catch((error) => {
    line.textContent = sentenceOf(error);
  });
}
