// A table of friends as somebody standing by it sees it, at #/watch/TOKEN.

import { emblem } from "../../../art/index.js";
import { watch } from "../../../hosts/server.js";
import { inWords, say } from "../../../language.js";
import { signed } from "../../../numbers.js";
import { reloadIfStale } from "../../../session.js";
import { fill, h, p, refill, setClasses } from "../../../ui/dom.js";
import { announce, showTrouble } from "../../../ui/notices.js";
import { deadEnd, homeLink } from "../../../ui/page.js";
import { prose } from "../../../ui/pictures.js";
import { Flights } from "../../motion/flights.js";
import { Pacer } from "../../motion/pacer.js";
import { NO_PLAYS } from "../../still.js";
import { gameEnding, handEnding, LOST, narration, othersTurn, who } from "../../words.js";
import { meldsZone } from "../../zones/melds.js";
import { pilesZone } from "../../zones/piles.js";
import { seatsZone } from "../../zones/seats.js";
import { wakeLock } from "../notices/attention.js";

/** @import { Dealt, Screen } from "../../../types.js" */

const NOBODY = -1;
/** @type {Record<number, [string, string]>} */
const FINAL_CLOSES = {
  4411: [
    say("This link does not work"),
    say("It was revoked, or is incomplete. Ask a player for a new one."),
  ],
  4420: [say("This table is full"), say("As many people are watching as a table takes. Try again later.")],
};

/** @param {Dealt} table */
function headline(table) {
  if (table.status === "over") return `${gameEnding(table)}.`;
  return table.view.turn === null ? `${handEnding(table)}.` : othersTurn(table, table.view.turn);
}

/** @param {HTMLElement} root @param {Dealt} first @param {AbortSignal} signal */
function showTable(root, first, signal) {
  /** @type {any} */
  const state = { table: first, selected: new Set() };
  const [seats, flights] = [seatsZone(state, () => {}), new Flights(root)];
  const [melds, piles] = [meldsZone(state, NO_PLAYS, NO_PLAYS), pilesZone(state, NO_PLAYS)];
  const [title, line, scores] = [
    h("h1", { tabindex: -1 }),
    h("p", { class: "headline" }),
    h("ol", { class: "scores" }),
  ];
  const centre = h("div", { class: "centre" }, melds.element, scores, piles.element);
  const table = h(
    "div",
    { class: "watched", "--seats": first.seats.length },
    h("div", { class: "heading" }, homeLink(), title),
    h("div", { class: "seats" }, seats.buttons),
    centre,
    line,
  );

  function draw() {
    const { view, rules, result } = state.table;
    const race = say("Hand {number} · to {target}", { number: view.hand_number, target: rules.target });
    refill(title, race, () => race);
    refill(line, headline(state.table), () => h("span", {}, prose(headline(state.table))));
    refill(scores, result, () =>
      result?.scores.map((/** @type {number} */ score, /** @type {number} */ seat) =>
        h(
          "li",
          {},
          h("bdi", {}, who(state.table, seat)),
          " ",
          h("b", { class: score < 0 ? "loss" : "gain" }, signed(score)),
        ),
      ),
    );
    setClasses(table, { ended: view.turn === null });
    seats.draw();
    const width = Math.max(44, Math.min(centre.clientWidth / 7, innerHeight * 0.115));
    piles.draw(width, true, melds.isCramped);
    melds.draw(width * 1.1, 0, true);
    for (const button of table.querySelectorAll("button")) button.tabIndex = -1;
  }

  /** @param {any} next @param {number} flightMs */
  function show(next, flightMs) {
    state.table = next;
    if (next.event) flights.change(draw, flightMs, next);
    else draw();
    if (next.event) announce(narration(next));
  }

  addEventListener("resize", draw, { signal });
  fill(root, table, flights.layer);
  draw();
  return new Pacer(show, () => {}, signal);
}

/** @param {HTMLElement} root @param {Dealt} table */
function showLobby(root, { seats, status }) {
  const names = seats.filter(({ open, invited }) => !open && !invited).map(({ name }) => name);
  const seated = { taken: names.length, seats: seats.length, names: names.join(", ") };
  const [title, text] =
    status === "over"
      ? [say("This table is closed"), ""]
      : [say("Waiting to start"), say("{taken} of {seats} seated: {names}", seated)];
  fill(
    root,
    h("div", { class: "page dead-end watched-lobby" }, emblem(), h("h1", { tabindex: -1 }, title), p(text)),
  );
}

/** @type {Screen} */
export function watchScreen(root, [token = ""], leaving) {
  const [line, keepAwake] = [new AbortController(), wakeLock(leaving)];
  /** Ends with each game, as the link leads on to a rematch. */
  let game = new AbortController();
  /** @type {Pacer | null} */
  let pacer = null;
  let number = 0;
  leaving.addEventListener("abort", () => line.abort());
  line.signal.addEventListener("abort", () => {
    game.abort();
    keepAwake(false);
    showTrouble("");
  });

  /** @param {any} sent */
  function message(sent) {
    showTrouble("");
    if (sent.type !== "table") return;
    // As under the cover of one screen, nobody is "you".
    const table = { ...inWords(sent), seat: NOBODY, shared: true, cover: {} };
    reloadIfStale(table.build);
    keepAwake(table.status !== "over");
    if (table.number < number || !table.view) {
      game.abort();
      [game, pacer] = [new AbortController(), null];
    }
    number = table.number;
    if (!table.view) return showLobby(root, table);
    pacer ??= showTable(root, table, game.signal);
    pacer.push(table);
  }

  function closed(code = 0) {
    if (!(code in FINAL_CLOSES)) return showTrouble(LOST);
    line.abort();
    deadEnd(root, ...FINAL_CLOSES[code]);
  }

  fill(root, h("h1", { class: "unseen" }, say("Opening the table")));
  if (/^[\w-]{1,100}$/.test(token)) watch(token, { opened() {}, message, closed }, line.signal);
  else closed(4411);
}
