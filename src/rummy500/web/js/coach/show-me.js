// Two choices, each played on for a few turns in one guess at the hidden cards.

import { sentenceOf } from "../host.js";
import { say, sayIn } from "../language.js";
import { pointCount } from "../numbers.js";
import { stillTable } from "../table/still.js";
import { openDialog } from "../ui/dialog.js";
import { button, fill, h, muted, setProps } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { prose, proseAbout } from "../ui/pictures.js";

/** @import { Position } from "../history/types.js" */
/** @import { Table } from "../types.js" */
/** @typedef {{words: string, turns: (Position & {deeds: string[]})[], own: number, theirs: number}} Line */
/** @typedef {{players: string[], partners: boolean}} Seating */

const TURN_MS = 2600;

/** @param {Table} table @returns {Seating} */
export const seatingOf = ({ seats, rules }) => ({
  players: seats.map(({ name }) => name),
  partners: rules.partners,
});

/** @param {Line} line @param {number} players */
function outcome({ own, theirs }, players) {
  const blanks = { points: pointCount(own), theirs };
  return players > 2
    ? say("This way you put down {points}, and no opponent more than {theirs}.", blanks)
    : say("This way you put down {points}, and your opponent {theirs}.", blanks);
}

/** It plays by itself until something is pressed. @param {HTMLDialogElement} dialog @param {HTMLElement} body @param {Seating} seating @param {{seat: number, lines: Line[]}} answer */
function play(dialog, body, { players, partners }, { seat, lines }) {
  const table = stillTable({ players, partners, seat, unnamed: players.map((_, at) => at === seat) }, true);
  const steps = lines.flatMap(({ turns }, line) => turns.map((_, turn) => ({ line, turn })));
  const caption = h("p", { class: "replay-caption", "aria-live": "polite" });
  let [at, timer] = [0, 0];

  /** @param {number} step */
  function go(step) {
    clearInterval(timer);
    show(step);
  }
  const tabs = lines.map(({ words }, line) =>
    h(
      "button",
      { onclick: () => go(steps.findIndex((step) => step.line === line)) },
      h("span", {}, prose(words)),
    ),
  );
  const back = button(icon("back"), () => go(at - 1), "", { "aria-label": say("Previous turn") });
  const next = button(null, () => (at + 1 < steps.length ? go(at + 1) : dialog.close()), "primary");

  /** @param {number} wanted */
  function show(wanted) {
    at = Math.max(0, Math.min(steps.length - 1, wanted));
    const { line, turn } = steps[at];
    const [position, isLast] = [lines[line].turns[turn], turn + 1 === lines[line].turns.length];
    const mover = players[position.move?.seat ?? seat];
    table.show({ ...position, hand: position.hands[seat] }, { event: position.move, faceUp: position.hands });
    const deeds = position.deeds.flatMap((deed) => [...proseAbout(deed, h("bdi", {}, mover)), " "]);
    fill(caption, h("span", {}, deeds, isLast && h("b", {}, outcome(lines[line], players.length))));
    for (const [index, tab] of tabs.entries()) setProps(tab, { "aria-pressed": index === line });
    setProps(back, { "aria-disabled": at === 0 });
    fill(next, !isLast ? say("Next turn") : line ? say("Done") : sayIn("of two moves", "The other way"));
    if (isLast) clearInterval(timer);
  }

  fill(
    body,
    h("div", { class: "tabs" }, tabs),
    h(
      "div",
      { class: "replay-board", tabindex: 0, role: "group", "aria-label": say("The table") },
      table.element,
    ),
    caption,
    h("div", { class: "replay-buttons" }, back, next),
  );
  timer = setInterval(() => show(at + 1), TURN_MS);
  dialog.addEventListener("close", () => clearInterval(timer));
  show(0);
}

/** @param {Seating} seating @param {() => Promise<any>} ask */
export async function openShowMe(seating, ask) {
  const body = h("div", { class: "both-ways" }, muted(say("The coach is guessing the hidden cards.")));
  const note = h("small", {}, say("One guess of many at the hidden cards, picked to show the idea."));
  const dialog = openDialog(say("Show me"), [note, body], { kind: "tall show-me" });
  try {
    const answer = await ask();
    if (answer.lines && dialog.open) play(dialog, body, seating, answer);
    else dialog.close();
  } catch (error) {
    fill(body, h("p", { class: "problem", role: "alert" }, sentenceOf(error)));
  }
}

/** @param {Seating} seating @param {() => Promise<any>} ask */
export const showMeButton = (seating, ask) => button(say("Show me"), () => openShowMe(seating, ask));
