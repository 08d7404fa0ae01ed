import { request, sentenceOf } from "../host.js";
import { say, sayIn } from "../language.js";
import { pointCount } from "../numbers.js";
import { session } from "../session.js";
import { openDialog } from "../ui/dialog.js";
import { button, fill, h, p } from "../ui/dom.js";
import { warn } from "../ui/notices.js";
import { basics, paragraph } from "./guide.js";
import { factList, rulesPanel } from "./rules.js";

/** @import { Guide, Rules, Table } from "../types.js" */

/** @param {Guide} guide @param {string} wanted */
const about = ({ sections }, wanted) => sections.find(([topic]) => topic === wanted)?.[2].join(" ") ?? "";

/** @param {Guide} guide @returns {[string, string, HTMLElement?][]} each with its answer and any picture */
const answers = (guide) => [
  [
    say("How do I play?"),
    say(
      "Draw or take a card, put down any sets and runs, and discard one. Cards on the table count for you.",
    ),
  ],
  [say("When can I take from the pile?"), about(guide, "pile")],
  [say("How is it scored?"), about(guide, "scoring"), factList(guide.values)],
  [
    say("How does it differ from Gin Rummy?"),
    say(
      "In Gin you hide your melds until someone knocks, and only the top discard is on offer. Here melds score as you put them down, you can add to anyone's, and you can dig deep into the pile.",
    ),
  ],
  [
    say("Does the game have other names?"),
    say("Yes: 500 Rum and Pinochle Rummy. Persian Rummy is a close relative, played with partners."),
  ],
  [
    say("What can the computer see?"),
    say(
      "Just what you would see in its seat: its own hand, the table, the pile, the counts and scores, the cards others picked up, and this hand's moves. It never sees your hand or the stock, at any level.",
    ),
  ],
  [
    say("Can we play on one device?"),
    say(
      "Yes: in a custom game, set any seat to “A person”. A cover hides the hand while you pass the screen on. Such games count in nobody’s statistics.",
    ),
  ],
  [
    say("What if a friend keeps us waiting?"),
    say(
      "After a minute, or a day in a game over days, anyone can let a computer play for them. They take their seat back by opening the table or tapping it. With a turn clock, a computer plays a late turn by itself.",
    ),
  ],
  [
    say("How do I get my seat back in another browser?"),
    say(
      "Open your invitation or the table's link there, and ask for your seat. Another player approves, and you play from the next hand. The browser that had the seat can always take it back.",
    ),
  ],
  [
    say("Are the deals fair?"),
    say(
      "Each deck is shuffled before the hand and never changed. Tap its fingerprint at the top of the table to check. Quick 250 gives everyone the same shuffles on the same date. Only the guided first hand is arranged.",
    ),
  ],
];

/** @param {Guide} guide */
const questions = (guide) =>
  answers(guide).flatMap(([question, answer, picture]) => [
    h("h3", {}, question),
    paragraph(answer),
    picture,
  ]);

/** @param {Rules} rules */
const tips = (rules) =>
  [
    [
      say("Dig early."),
      say("A big pile is a gift while hands are full, and a burden when someone is about to go out."),
    ],
    [
      say("Watch what they pick up."),
      say("Those cards show beside each player. Do not discard their neighbours."),
    ],
    [
      say("Read the pile before you add to it."),
      say("Your discard may make a meld with cards already lying there."),
    ],
    [
      say("Set a bait."),
      say("Discard one of a pair. If a third turns up, you can dig back for it and all above it."),
    ],
    [
      say("Shed high cards in time."),
      say("When a rival is down to two or three cards, aces and pictures are a risk."),
    ],
    rules.out_bonus
      ? [
          say("Going out earns {points}.", { points: pointCount(Number(rules.out_bonus)) }),
          say("It pays most when it also catches the others with full hands."),
        ]
      : [
          say("Going out earns no bonus."),
          say("Do it when it catches the others with full hands, or wins the game."),
        ],
    ...(rules.rummy_call
      ? [[say("Look before you discard."), say("A card that fits a meld is a gift to whoever calls it.")]]
      : []),
    ...(rules.jokers
      ? [
          [
            say("Never get caught with a joker."),
            say("In your hand it counts {points} against you.", {
              points: pointCount(Number(rules.joker_points)),
            }),
          ],
        ]
      : []),
  ].map(([title, text]) => p(h("b", {}, `${title} `), text));

export const openIdeas = async () => (await import("./playing-well.js")).openPlayingWell();

/** @param {boolean | number} isOn @param {[string, string, string]} row */
const rowIf = (isOn, row) => (isOn ? [row] : []);

/** @param {Rules} rules */
const controls = (rules) => [
  factList([
    // Translators: "Arrows, Enter" and "Shift, arrows" name keys on the keyboard.
    [
      say("Draw or take"),
      say("Arrows, Enter"),
      say("Tap the stock or a raised pile card. A deeper card takes two taps."),
    ],
    [say("Select"), say("Arrows, Enter"), say("Tap cards in your hand. Escape clears the selection.")],
    [sayIn("action", "Meld"), "M", say("Tap Meld, or drag the selected cards onto the open table.")],
    [sayIn("action", "Lay off"), "L", say("Tap Lay off or a lit meld, or drag cards onto it.")],
    ...rowIf(rules.joker_swap && rules.jokers, [
      say("Swap a joker"),
      "L",
      say("Select its card and tap Swap or the lit meld, or drag it there."),
    ]),
    ...rowIf(rules.rummy_call, [
      say("Call “Rummy!”"),
      "R",
      say("Tap the meld, or Rummy! to gain time. The button is there whether or not the card fits."),
    ]),
    [sayIn("action", "Discard"), "D", say("Tap Discard or the pile, or drag a card onto the pile.")],
    [sayIn("action", "Sort"), "S", say("By suit, by rank, or by melds if you hold one.")],
    [say("Move a card"), say("Shift, arrows"), say("Drag it within your hand.")],
    [sayIn("action", "Undo"), "U", say("Takes back what you took or put on the table in this turn.")],
    [
      say("Hint"),
      "H",
      say("Marks the best move, and says why. Again: compares the options, and rates your selected cards."),
    ],
    [say("Skip ahead"), sayIn("key", "Enter"), say("Tap the table while others' cards are moving.")],
  ]),
  paragraph(say("The up and down arrows move between the melds, the pile and your hand.")),
];

/** @param {Table} [table] whose rules the help follows; the standard rules without one @param {"basics" | "rules"} [first] */
export async function openHelp(table, first = "basics") {
  const { rules, special } = table ?? { rules: session.presets.standard, special: [] };
  const form = table && { switches: rules, seats: table.seats.slice(1).map(() => null) };
  /** @type {Guide | undefined} */
  const guide = form
    ? await request("POST", "guide", form).catch((error) => warn(sentenceOf(error)))
    : session.guide;
  if (!guide) return;
  /** @type {Record<string, [string, () => (HTMLElement | undefined)[]]>} */
  const pages = {
    basics: [say("Basics"), () => basics(rules, guide)],
    questions: [say("Questions"), () => questions(guide)],
    tips: [say("Tips"), () => [button(say("Playing well"), openIdeas, "wide"), ...tips(rules)]],
    controls: [say("Controls"), () => controls(rules)],
    rules: [say("Rules"), () => rulesPanel(table ?? { rules, special }, guide)],
  };
  const article = h("div", { class: "article" });
  const tabs = Object.entries(pages).map(([name, [title]]) =>
    h("button", { name, onclick: () => show(name) }, title),
  );
  /** @param {string} name */
  function show(name) {
    for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.name === name));
    fill(article, pages[name][1]());
    article.parentElement?.scrollTo(0, 0);
  }
  show(first);
  const dialog = openDialog(say("How to play"), article, { kind: "tall" });
  dialog.firstElementChild?.after(
    h("div", { class: "tabs", role: "group", "aria-label": say("Topics") }, tabs),
  );
}
