// What a review shows: luck and play, the expected lead, and every mistake.

import { say, sayCount, sayIn } from "../language.js";
import { figure, pointCount, signed } from "../numbers.js";
import { h, muted } from "../ui/dom.js";
import { section } from "../ui/page.js";
import { MOST_PICTURED, mistakePanel } from "./answer.js";
import { chart } from "./chart.js";
import { figureTable, legend } from "./parts.js";
import { replayAddress } from "./source.js";
import { handTitle, toneOf } from "./words.js";

/** @import { Outline, Review } from "./types.js" */

const MOST_HANDS_NAMED = 4;
const MOST_HAND_LABELS = 12;

/** @param {number} value */
const toned = (value) => h("span", { class: toneOf(value) }, signed(value));

/** Each list is for behind, level and ahead. @param {string | null} name null for the reader @param {string} points @param {boolean} againstMean */
function outcomes(name, points, againstMean) {
  if (name === null)
    return againstMean
      ? [
          say("You came out {points} behind the mean of the rivals.", { points }),
          say("You came out level with the mean of the rivals."),
          say("You came out {points} ahead of the mean of the rivals.", { points }),
        ]
      : [
          say("You came out {points} behind.", { points }),
          say("You came out level."),
          say("You came out {points} ahead.", { points }),
        ];
  return againstMean
    ? [
        say("{name} came out {points} behind the mean of the rivals.", { name, points }),
        say("{name} came out level with the mean of the rivals.", { name }),
        say("{name} came out {points} ahead of the mean of the rivals.", { name, points }),
      ]
    : [
        say("{name} came out {points} behind.", { name, points }),
        say("{name} came out level.", { name }),
        say("{name} came out {points} ahead.", { name, points }),
      ];
}

/** @param {number} luck */
function luckLine(luck) {
  if (!luck) return say("The luck of the cards was even.");
  const points = pointCount(Math.abs(luck));
  return luck > 0
    ? say("The luck of the cards helped by about {points}.", { points })
    : say("The luck of the cards cost about {points}.", { points });
}

/** Put from the figures as the page rounds them, and by name, since a file's player may be anyone. @param {Outline} outline @param {Review} review */
export function summaryOf({ players, unnamed, seat, game }, review) {
  const lead = Math.round(review.lead);
  const choices = outcomes(
    unnamed[seat] || (game && !game.shared) ? null : players[seat],
    pointCount(Math.abs(lead)),
    review.against_mean,
  );
  return `${choices[Math.sign(lead) + 1]} ${luckLine(Math.round(review.luck))}`;
}

/** The result as the sum of two bars. @param {Review} review */
function luckPanel(review) {
  const [luck, lead] = [Math.round(review.luck), Math.round(review.lead)];
  /** @type {[string, number][]} Rounded so that they still add up. */
  const parts = [
    [say("Luck"), luck],
    [sayIn("skill, not luck", "Play"), lead - luck],
    // Translators: how many points the player is ahead by.
    [say("Lead"), lead],
  ];
  const values = parts.map(([, value]) => value);
  const low = Math.min(0, ...values);
  const span = Math.max(0, ...values) - low || 1;
  const rows = parts.map(([title, value]) => {
    const place = {
      "--zero": -low / span,
      "--from": (Math.min(0, value) - low) / span,
      "--share": Math.abs(value) / span,
    };
    return h(
      "div",
      {},
      h("dt", {}, title),
      h("dd", { class: toneOf(value) }, h("i", place), h("b", {}, signed(value))),
    );
  });
  return section(
    say("Luck and play"),
    h("dl", { class: "review-bars" }, rows),
    h(
      "small",
      {},
      say("In points. Luck is what the deal and the stock gave; play is the rest, on both sides."),
    ),
  );
}

/** @param {Review} review */
function leadPanel({ graph, hands, mistakes }) {
  const line = graph.map((point) => point.lead);
  const spans = hands.map(({ hand }) => {
    const inHand = graph.map((point) => point.hand === hand);
    return { hand, first: inHand.indexOf(true), last: inHand.lastIndexOf(true) };
  });
  const every = Math.ceil(spans.length / MOST_HAND_LABELS);
  const labels = spans
    .filter((_, index) => index % every === 0)
    .map(({ hand, first, last }) => ({
      at: (first + last) / 2,
      text: spans.length > MOST_HANDS_NAMED ? String(hand) : handTitle(hand),
    }));
  const dots = mistakes.slice(0, MOST_PICTURED).map((mistake, index) => {
    const at = graph.findIndex((point) => point.hand === mistake.hand && point.move > mistake.move);
    return { at, value: line[at], kind: "mistake", label: String(index + 1) };
  });
  const description = say(
    "The expected lead started at {first}, ranged from {lowest} to {highest}, and ended at {last}.",
    {
      first: signed(line[0]),
      lowest: signed(Math.min(...line)),
      highest: signed(Math.max(...line)),
      last: signed(line[line.length - 1]),
    },
  );
  const dividers = spans.slice(1).map(({ first }) => first - 0.5);
  /** @type {[string, string][]} */
  const key = [
    ["ahead", say("Ahead")],
    ["behind", say("Behind")],
    ["mistake", say("Costly decision")],
  ];
  const plot = { description, line, spell: signed, labels, dividers, shaded: true };
  return section(
    say("Expected lead, turn by turn"),
    chart(
      { ...plot, dots: dots.filter(({ at }) => at >= 0).reverse() },
      legend(key.slice(0, dots.length ? 3 : 2)),
    ),
  );
}

/** @param {string} id @param {Outline} outline @param {Review} review */
function decisionsPanel(id, outline, review) {
  const { mistakes, mistake_count: count } = review;
  const decisions = sayCount("{count} decision", "{count} decisions", { count: review.decisions });
  const tally = count
    ? sayCount(
        "{count} of {decisions} cost points, about {lost} in all.",
        "{count} of {decisions} cost points, about {lost} in all.",
        { count, decisions, lost: figure(review.points_lost) },
      )
    : say("The coach judged {decisions} and found no clearly better play.", { decisions });
  const fairness = say("Each is judged on what could be seen at the time, and close calls are not counted.");
  const panels = mistakes.map((_, index) => mistakePanel(id, outline, mistakes, index));
  return h(
    "section",
    { class: count ? "stack review-decisions" : "panel stack" },
    h("h2", {}, count ? say("Mistakes, the costliest first") : say("No clear mistakes")),
    panels.length > 0 && h("ol", { class: "stack" }, panels),
    muted(`${tally} ${fairness}`),
  );
}

/** @param {string} id @param {Outline} outline @param {Review} review */
function handsPanel(id, { seat }, { hands }) {
  const rows = hands.map(({ hand, lead, luck, points_lost }) => [
    h("a", { href: replayAddress(id, seat, hand) }, handTitle(hand)),
    toned(lead),
    toned(luck),
    figure(points_lost),
  ]);
  return section(
    say("Hand by hand"),
    figureTable(
      say("Hand by hand"),
      [sayIn("deal", "Hand"), say("Lead"), say("Luck"), say("Lost to mistakes")],
      rows,
    ),
  );
}

/** @param {string} id @param {Outline} outline @param {Review} review */
export const verdict = (id, outline, review) => [
  h("p", { class: "review-summary" }, summaryOf(outline, review)),
  decisionsPanel(id, outline, review),
  h("div", { class: "past-columns" }, leadPanel(review), luckPanel(review)),
  review.hands.length > 1 && handsPanel(id, outline, review),
];
