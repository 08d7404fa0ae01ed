// How to play, worded for the rules in force.

import { say } from "../language.js";
import { cardCount, pointCount } from "../numbers.js";
import { h } from "../ui/dom.js";
import { cardStrip, prose } from "../ui/pictures.js";
import { cardValues } from "./rules.js";

/** @import { Rules } from "../types.js" */

/** @param {(string | false | 0)[]} sentences */
export const paragraph = (...sentences) => h("p", {}, prose(sentences.filter(Boolean).join(" ")));

/** Cards ending in * are picked out. @param {string} cards @param {string} caption */
function example(cards, caption) {
  const labels = cards.split(" ");
  const strip = cardStrip(
    labels.map((label) => label.replace("*", "")),
    { marked: (_, index) => labels[index].endsWith("*") },
  );
  return h("figure", {}, strip, h("figcaption", {}, prose(caption)));
}

/** Words between stars are bold. @param {string} text */
const step = (text) =>
  h(
    "li",
    {},
    text.split("*").map((part, index) => (index % 2 ? h("b", {}, part) : part)),
  );

/** @param {HTMLElement[]} figures */
const examples = (...figures) => h("div", { class: "examples" }, figures);

/** @param {Rules} rules */
export const takingText = (rules) =>
  paragraph(
    say("You may take any card of the pile, together with every card above it."),
    rules.take_for_new_meld
      ? say("The deepest card you take must go into a new meld this turn.")
      : say("The deepest card you take must be melded or laid off this turn."),
    say("The rest are yours to keep."),
    rules.keep_top_card
      ? say(
          "The top card alone is free: you need not play it, but it cannot go straight back unless you hold nothing else.",
        )
      : say("This holds for the top card too."),
  );

/** @param {Rules} rules */
export const scoringText = (rules) =>
  paragraph(
    say(
      "You score the cards you put on the table, minus the cards left in your hand. A score can be negative.",
    ),
    rules.out_bonus &&
      say("The player who goes out scores {number} extra points.", { number: rules.out_bonus }),
    rules.partners && say("Partners sit opposite, add their scores and win together."),
    say(
      "Once a total reaches {target}, the highest total wins. After a tie at the top, play goes on until one leads.",
      { target: rules.target },
    ),
  );

/** @param {Rules} rules */
const jokerSection = (rules) => [
  h("h3", {}, say("Jokers")),
  paragraph(
    say("A joker stands for any card. You say which as you play it."),
    rules.joker_swap
      ? say(
          "In your turn, with no card owed, you may put that card in its place and take the joker. The card scores for whoever played the joker.",
        )
      : say("It stays that card for the rest of the hand."),
    say("Every meld needs one real card."),
    rules.big_sets
      ? say("A joker fits any set, even one of four cards.")
      : say("Jokers count toward a set's four cards."),
  ),
  // Translators: leave cards such as 6♥ and K♣ as they are, here and below: they are drawn as pictures.
  examples(example("5H JK=6H* 7H", say("A joker as the 6♥"))),
];

/** @param {Rules} rules */
const openingSection = (rules) => [
  // Translators: the heading of the rule that a player's first melds must reach some points.
  h("h3", {}, say("Opening")),
  paragraph(
    say(
      "In each hand, the melds and lay-offs of the first turn in which you play must add up to {points}. Once you have begun, you cannot discard until they do.",
      { points: pointCount(rules.opening) },
    ),
  ),
];

/** @param {Rules} rules */
const callSection = (rules) => [
  h("h3", {}, say("Calling “Rummy!”")),
  paragraph(
    say(
      "When someone else discards a card that fits a meld on the table, press Rummy! before the next draw and pick that meld. The first to call scores the card, and the turn does not change. The button is there whether or not the card fits, and you have one try for each discard. A pile card that would give the answer away is neither raised nor greyed; you may still try to take it.",
    ),
    rules.opening && say("You cannot call until you have opened."),
    rules.meld_before_layoff && say("You cannot call until you have a meld of your own."),
  ),
];

/** @param {Rules} rules */
function goingOut(rules) {
  if (rules.floating)
    return say(
      "The hand ends when someone discards their last card. If you play yours instead, you float: you hold nothing, and go on drawing in your turn.",
    );
  return rules.last_discard
    ? say("The hand ends when someone has no cards left. Your last card must be a discard.")
    : say(
        "The hand ends when someone has no cards left. Your last card may be melded, laid off or discarded.",
      );
}

/** @param {Rules} rules @param {number} players */
export function guide(rules, players) {
  const dealt = players === 2 ? rules.hand_size_for_two : rules.hand_size;
  return [
    h(
      "p",
      { class: "lead" },
      say("Put cards on the table to score them. Have the top total when someone reaches {target}.", {
        target: rules.target,
      }),
    ),
    h("h3", {}, say("Your turn")),
    paragraph(say("Everyone starts with {cards}. A turn has three steps.", { cards: cardCount(dealt) })),
    h(
      "ol",
      {},
      // Translators: the words between stars are shown in bold.
      step(say("*Draw* from the stock, or *take* from the pile.")),
      // Translators: the words between stars are shown in bold.
      step(say("*Meld* and *lay off* as much as you like.")),
      // Translators: the words between stars are shown in bold.
      step(say("*Discard* one card.")),
    ),
    h("h3", {}, say("Melds")),
    paragraph(
      say(
        "A set is three or four cards of one rank, no suit twice. A run is three or more in a row in one suit.",
      ),
      rules.round_the_corner
        ? say("A run may go on from king through ace to 2. An ace is low only as a run's first card.")
        : say("An ace is low or high, but a run never turns the corner from king to 2."),
    ),
    examples(
      example("8S 8H 8C", say("A set")),
      example("AD 2D 3D", say("A run, ace low")),
      rules.round_the_corner
        ? example("KS AS 2S", say("Round the corner"))
        : example("QS KS AS", say("Ace high")),
    ),
    ...(rules.opening ? openingSection(rules) : []),
    h("h3", {}, say("Laying off")),
    paragraph(
      say("Add a card to any meld on the table, whoever started it. The card scores for you."),
      rules.meld_before_layoff && say("First you need a meld of your own in this hand."),
    ),
    examples(example("4C 5C 6C 7C*", say("The 7♣ laid off on a run"))),
    ...(rules.rummy_call ? callSection(rules) : []),
    h("h3", {}, say("Taking from the pile")),
    takingText(rules),
    examples(
      example("3S 9H* KC* 4D*", say("With 9♠ and 9♦ in hand, dig for the 9♥. The K♣ and 4♦ come too.")),
    ),
    ...(rules.jokers ? jokerSection(rules) : []),
    h("h3", {}, say("The end of a hand")),
    paragraph(
      goingOut(rules),
      rules.play_past_stock
        ? say("When the stock is empty, you may still take from the pile; choosing to draw ends the hand.")
        : say("It also ends after the turn in which the last stock card is drawn."),
      rules.keep_top_card &&
        say("Ten rounds in which nobody draws from the stock or plays a card end it too."),
    ),
    h("h3", {}, say("Scoring")),
    scoringText(rules),
    cardValues(rules),
  ];
}
