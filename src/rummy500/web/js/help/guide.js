// How to play. The host words the rules in force, and this adds the pictures.

import { say } from "../language.js";
import { h, p } from "../ui/dom.js";
import { cardStrip, prose } from "../ui/pictures.js";
import { factList } from "./rules.js";

/** @import { Guide, Rules } from "../types.js" */

/** @param {string[]} sentences */
export const paragraph = (...sentences) => p(prose(sentences.join(" ")));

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

/** By topic. @param {Rules} rules @param {Guide} guide @returns {Record<string, HTMLElement>} */
const pictures = (rules, { values }) => ({
  turn: h(
    "ol",
    { class: "numbered" },
    // Translators: the words between stars are shown in bold.
    step(say("*Draw* from the stock, or *take* from the pile.")),
    // Translators: the words between stars are shown in bold.
    step(say("*Meld* and *lay off* as much as you like.")),
    // Translators: the words between stars are shown in bold.
    step(say("*Discard* one card.")),
  ),
  melding: examples(
    example("8S 8H 8C", say("A set")),
    example("AD 2D 3D", say("A run, ace low")),
    rules.round_the_corner
      ? example("KS AS 2S", say("Round the corner"))
      : example("QS KS AS", say("Ace high")),
  ),
  // Translators: leave cards such as 6♥ and K♣ as they are, here and below: they are drawn as pictures.
  laying_off: examples(example("4C 5C 6C 7C*", say("The 7♣ laid off on a run"))),
  pile: examples(
    example("3S 9H* KC* 4D*", say("With 9♠ and 9♦ in hand, dig for the 9♥. The K♣ and 4♦ come too.")),
  ),
  jokers: examples(example("5H JK=6H* 7H", say("A joker as the 6♥"))),
  scoring: factList(values),
});

/** @param {Rules} rules @param {Guide} guide */
export function basics(rules, guide) {
  const lead = say(
    "Put cards on the table to score them. Have the top total when someone reaches {target}.",
    {
      target: rules.target,
    },
  );
  const shown = pictures(rules, guide);
  const sections = guide.sections.flatMap(([topic, title, sentences]) => [
    h("h3", {}, title),
    paragraph(...sentences),
    shown[topic],
  ]);
  return [h("p", { class: "lead" }, lead), ...sections];
}
