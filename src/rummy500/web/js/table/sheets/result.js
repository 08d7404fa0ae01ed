// The scores at the end of a hand, and the winner at the end of a game.

import { characterHead, emblem } from "../../art/index.js";
import { say, sayIn } from "../../language.js";
import { characterOf, modeOf } from "../../modes.js";
import { figure, signed } from "../../numbers.js";
import { openDialog } from "../../ui/dialog.js";
import { h, linkButton, p } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { cardStrip } from "../../ui/pictures.js";
import { gameEnding, handEnding, isPartner, isWonHere, who } from "../words.js";
import { openDeck } from "./deck.js";
import { openScoreSheet } from "./scores.js";
import { victory } from "./victory.js";

/** @import { Dealt, SeatResult } from "../../types.js" */

/** With more seats than this, a small screen shows one line for each, and the cards on a tap. */
const MOST_UNFOLDED = 3;
const ROOMY = matchMedia("(min-width: 700px) and (min-height: 700px)");

/** @param {[string, number][]} cards */
const sumOf = (cards) => cards.reduce((total, [, points]) => total + points, 0);

/** @param {string} title @param {[string, number][]} cards @param {number} sign */
function cardLine(title, cards, sign) {
  const strip = cardStrip(
    cards.map(([label]) => label),
    { captions: cards.map(([, points]) => points) },
  );
  return h(
    "div",
    { class: "card-line" },
    h("small", {}, title),
    cards.length ? strip : h("small", {}, sayIn("cards", "None")),
    h("b", {}, signed(sign * sumOf(cards) || 0)),
  );
}

/** @param {Dealt} table @param {number} seat @param {SeatResult | undefined} result */
function seatBlock(table, seat, result) {
  const total = table.view.totals[seat];
  const { target, partners } = table.rules;
  const share = (/** @type {number} */ points) => `${100 * Math.max(0, Math.min(1, points / target))}%`;
  const gained = [seat, ...(partners ? [(seat + 2) % 4] : [])].reduce(
    (sum, one) => sum + (table.result?.seats[one].score ?? 0),
    0,
  );
  const head = [
    h(
      "div",
      { class: "score-line" },
      h(
        "h3",
        {},
        h("bdi", {}, who(table, seat)),
        !table.shared && isPartner(table, seat) && h("small", {}, " ", say("partner")),
      ),
      result && h("b", { class: result.score < 0 ? "loss" : "gain" }, signed(result.score)),
      h(
        "span",
        { class: "total" },
        h("small", {}, partners ? sayIn("partners", "Side") : say("Total"), " "),
        h("b", {}, figure(total)),
      ),
    ),
    h("div", { class: "progress", "--from": share(total - gained), "--to": share(total) }),
  ];
  const sums = [
    result && cardLine(sayIn("points", "Table"), result.down, 1),
    result && cardLine(say("Held"), result.held, -1),
    Boolean(result?.bonus) &&
      h(
        "div",
        { class: "card-line" },
        h("small", { class: "bonus" }, say("Bonus for going out")),
        h("b", {}, signed(result?.bonus ?? 0)),
      ),
  ];
  const props = { class: `seat-result${table.winners.includes(seat) ? " winner" : ""}` };
  return result && table.seats.length > MOST_UNFOLDED && !ROOMY.matches
    ? h("details", props, h("summary", {}, head), sums)
    : h("section", props, head, sums);
}

/** @param {Dealt} table */
function finalScore({ seat, seats, resigned, against, view, winners }) {
  if (seats[seat].resigned && resigned !== seat) return say("A computer played on after you resigned");
  if (against === null) return say("By resignation");
  const score = { total: figure(view.totals[seat]), against: figure(against) };
  return winners.includes(seat)
    ? say("{total} to {against}", score)
    : say("{against} to your {total}", score);
}

/** @param {Dealt} table */
const lastWords = (table) => `${handEnding(table)}.${table.hinted ? ` ${say("Played with hints.")}` : ""}`;

/** For a game that was lost, or a lesson. @param {Dealt} table */
function verdict(table) {
  const lines =
    modeOf(table).guided && table.result
      ? say(
          "Cards on the table count for you, and cards held count against. A real game goes on to {target}.",
          { target: table.rules.target },
        )
      : [h("b", {}, finalScore(table)), h("small", {}, ` ${lastWords(table)}`)];
  const winner = table.winners.length === 1 && characterOf(table.seats[table.winners[0]]);
  return h("div", { class: "verdict" }, winner ? characterHead(winner) : emblem(), p(lines));
}

/** @param {Dealt} table */
function dailyPanel({ date, id }) {
  const panel = h("div");
  import("../../history/daily.js")
    .then(({ dailyShare }) => dailyShare(date ?? "", id))
    .then((share) => share && panel.append(share))
    .catch(() => {});
  return panel;
}

/** @param {Dealt} table @param {HTMLElement} goOn */
export function openResult(table, goOn) {
  const { view, result, id } = table;
  const isOver = table.status === "over";
  const players = table.seats.length;
  const seats = [...table.seats.keys()].map((step) => (table.seat + step) % players);
  if (isOver)
    seats.sort(
      (a, b) =>
        Number(table.winners.includes(b)) - Number(table.winners.includes(a)) ||
        view.totals[b] - view.totals[a],
    );
  const isTied = !isOver && Math.max(...view.totals) >= table.rules.target;
  const hasHands = result || view.hand_number > 1;
  const canReview = hasHands && (isOver || !table.seats[table.seat].resigned);
  const review = `#/review/${id}${isOver ? "" : `/${view.hand_number}`}`;
  const links = h(
    "div",
    { class: "home-links" },
    h("button", { onclick: () => openScoreSheet(table) }, icon("sheet"), say("Score sheet")),
    result && h("button", { onclick: () => openDeck(table) }, icon("shield"), say("Check the deal")),
    isOver && hasHands && h("a", { href: `#/record/${id}` }, icon("download"), say("Game record")),
    isOver && h("a", { href: "#/" }, icon("back"), say("Home")),
  );
  const isWon = isOver && isWonHere(table) && !modeOf(table).guided;
  const blocks = seats.map((seat) => seatBlock(table, seat, result?.seats[seat]));
  const ledger = h("div", { class: `seat-results${players > MOST_UNFOLDED ? " many" : ""}` }, blocks);
  return openDialog(
    isOver ? gameEnding(table) : handEnding(table),
    [
      isWon ? victory(table, finalScore(table), lastWords(table)) : isOver && verdict(table),
      isOver && modeOf(table).dated && dailyPanel(table),
      isTied && h("p", { class: "note" }, say("The top is tied, so play goes on.")),
      result?.ending === "stalemate" &&
        h("p", { class: "note" }, say("Ten rounds passed with no card drawn from the stock or played.")),
      isWon ? h("details", {}, h("summary", {}, say("The last hand")), ledger) : ledger,
      links,
    ],
    {
      kind: isWon ? "result victory" : "result",
      footer: [canReview && linkButton(say("Review"), review), goOn],
    },
  );
}
