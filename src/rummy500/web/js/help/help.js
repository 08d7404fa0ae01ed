import { session } from "../session.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { guide, paragraph, scoringText, takingText } from "./guide.js";
import { cardValues, factList, rulesPanel } from "./rules.js";

/** @import { Rules, Table } from "../types.js" */

/** @param {string} question @param {HTMLElement[]} answer */
const answered = (question, ...answer) => [h("h3", {}, question), ...answer];

/** @param {Rules} rules */
const questions = (rules) => [
  ...answered(
    "How do I play?",
    paragraph(
      "Draw or take a card, put down any sets and runs, and discard one. Cards on the table count for you.",
    ),
  ),
  ...answered("When can I take from the pile?", takingText(rules)),
  ...answered("How is it scored?", scoringText(rules), cardValues(rules)),
  ...answered(
    "How does it differ from Gin Rummy?",
    paragraph(
      "In Gin you hide your melds until someone knocks, and only the top discard is on offer.",
      "Here melds score as you put them down, you can add to anyone's, and you can dig deep into the pile.",
    ),
  ),
  ...answered(
    "Does the game have other names?",
    paragraph("Yes: 500 Rum and Pinochle Rummy. Persian Rummy is a close relative, played with partners."),
  ),
  ...answered(
    "What can the computer see?",
    paragraph(
      "Just what you would see in its seat: its own hand, the table, the pile, the counts and scores,",
      "the cards others picked up, and this hand's moves. It never sees your hand or the stock, at any level.",
    ),
  ),
  ...answered(
    "Are the deals fair?",
    paragraph(
      "Each deck is shuffled before the hand and never changed. Tap its fingerprint at the top of the table to check.",
      "Quick 250 gives everyone the same shuffles on the same date. Only the guided first hand is arranged.",
    ),
  ),
];

/** @param {Rules} rules */
const tips = (rules) =>
  [
    [
      "Dig early.",
      "A big pile is a gift while hands are full, and a burden when someone is about to go out.",
    ],
    ["Watch what they pick up.", "Those cards show beside each player. Do not discard their neighbours."],
    ["Read the pile before you add to it.", "Your discard may make a meld with cards already lying there."],
    ["Set a bait.", "Discard one of a pair. If a third turns up, you can dig back for it and all above it."],
    ["Shed high cards in time.", "When a rival is down to two or three cards, aces and pictures are a risk."],
    rules.out_bonus
      ? [
          `Going out earns ${rules.out_bonus} points.`,
          "It pays most when it also catches the others with full hands.",
        ]
      : ["Going out earns no bonus.", "Do it when it catches the others with full hands, or wins the game."],
    ...(rules.rummy_call
      ? [["Look before you discard.", "A card that fits a meld is a gift to whoever calls it."]]
      : []),
    ...(rules.jokers
      ? [
          [
            "Never get caught with a joker.",
            `It is ${rules.joker_points} for you on the table, and ${rules.joker_points} against in your hand.`,
          ],
        ]
      : []),
  ].map(([title, text]) => h("p", {}, h("b", {}, `${title} `), text));

/** @param {boolean | number} isOn @param {[string, string, string]} row */
const rowIf = (isOn, row) => (isOn ? [row] : []);

/** @param {Rules} rules */
const controls = (rules) => [
  factList([
    ["Draw or take", "Arrows, Enter", "Tap the stock or a raised pile card. A deeper card takes two taps."],
    ["Select", "Arrows, Enter", "Tap cards in your hand. Escape clears the selection."],
    ["Meld", "M", "Tap Meld, or drag the selected cards onto the open table."],
    ["Lay off", "L", "Tap Lay off or a lit meld, or drag cards onto it."],
    ...rowIf(rules.joker_swap && rules.jokers, [
      "Swap a joker",
      "L",
      "Select its card and tap Swap or the lit meld, or drag it there.",
    ]),
    ...rowIf(rules.rummy_call, [
      "Call “Rummy!”",
      "R",
      "Tap Rummy!, then the meld. Settings can give you more time.",
    ]),
    ["Discard", "D", "Tap Discard or the pile, or drag a card onto the pile."],
    ["Sort", "S", "By suit, by rank, or by melds if you hold one."],
    ["Move a card", "Shift, arrows", "Drag it within your hand."],
    ["Undo", "U", "Takes back what you took or put on the table in this turn."],
    [
      "Hint",
      "H",
      "Marks the best move, and says why. Again: compares the options, and rates your selected cards.",
    ],
    ["Skip ahead", "Enter", "Tap the table while others' cards are moving."],
  ]),
  paragraph("The up and down arrows move between the melds, the pile and your hand."),
];

/** @param {Table} [table] whose rules the help follows; the standard rules without one @param {string} [first] */
export function openHelp(table, first = "Basics") {
  const { rules, special } = table ?? { rules: session.presets.standard, special: [] };
  const players = table?.seats.length ?? 2;
  /** @type {Record<string, () => HTMLElement[]>} */
  const pages = {
    Basics: () => guide(rules, players),
    Questions: () => questions(rules),
    Tips: () => tips(rules),
    Controls: () => controls(rules),
    Rules: () => rulesPanel({ rules, special }),
  };
  const article = h("div", { class: "article" });
  const tabs = Object.keys(pages).map((title) => h("button", { onclick: () => show(title) }, title));
  /** @param {string} title */
  function show(title) {
    for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.textContent === title));
    fill(article, pages[title]());
    article.parentElement?.scrollTo(0, 0);
  }
  show(first);
  const dialog = openDialog("How to play", article, { kind: "tall" });
  dialog.firstElementChild?.after(h("div", { class: "tabs", role: "group", "aria-label": "Topics" }, tabs));
}
