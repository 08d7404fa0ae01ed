// Five ideas that Hard uses. `python -m benchmarks.ideas` measures what each is worth, and checks these figures.

import { say } from "../language.js";
import { pointCount } from "../numbers.js";
import { openDialog } from "../ui/dialog.js";
import { h, p } from "../ui/dom.js";
import { cardStrip, prose } from "../ui/pictures.js";

const WORTHS = { dig: 83, wait: 14, bait: 3, hold: 19, watch: 8 };
const [HAND, PILE] = [say("Your hand"), say("Discard pile")];

/** Each picture is a caption and its cards, of which those with a star stand out. @type {{worth: number, theme: string, title: string, text: string, pictures: [string, string][]}[]} */
const IDEAS = [
  {
    worth: WORTHS.dig,
    theme: "missed_take",
    title: say("Dig deep"),
    text: say(
      "Take the 9♦ for your two nines, and all that lies on it. More cards make more melds, and there is usually time to play them.",
    ),
    pictures: [
      [HAND, "9S* 9C* KH"],
      [PILE, "9D* QH 4C JH 5C"],
    ],
  },
  {
    worth: WORTHS.wait,
    theme: "early_take",
    title: say("Keep a claim on the pile"),
    text: say(
      "Your two eights are a claim on the 8♥. While nobody is about to go out, draw instead. Each card thrown on top will be yours too.",
    ),
    pictures: [
      [HAND, "8S* 8D* 3C"],
      [PILE, "8H* 2S"],
    ],
  },
  {
    worth: WORTHS.bait,
    theme: "missed_bait",
    title: say("Throw bait"),
    text: say(
      "Throw the 5♣ from three fives. Hardly anyone else can use it, and later you take it back with the whole pile.",
    ),
    pictures: [[HAND, "5S 5H 5C* JD"]],
  },
  {
    worth: WORTHS.hold,
    theme: "early_meld",
    title: say("Hold a meld back"),
    text: say(
      "On the table this run lets others lay off the 3♥ and the 7♥. In your hand it also matches more of the pile. Put it down before anyone goes out.",
    ),
    pictures: [[HAND, "4H* 5H* 6H* QS"]],
  },
  {
    worth: WORTHS.watch,
    theme: "feeding",
    title: say("Mind what you throw"),
    text: say(
      "An opponent who picked up the K♠ wants kings and high spades. Keep the K♦, and throw a card that goes with nothing on view.",
    ),
    pictures: [
      [say("Picked up"), "KS*"],
      [HAND, "KD* 6C 2H"],
    ],
  },
];

/** @param {[string, string]} picture */
function figure([caption, cards]) {
  const starred = cards.split(" ");
  const strip = cardStrip(
    starred.map((card) => card.slice(0, 2)),
    { marked: (_, index) => starred[index].endsWith("*") },
  );
  return h("figure", {}, strip, h("figcaption", {}, caption));
}

export function openPlayingWell() {
  const ideas = IDEAS.flatMap(({ worth, theme, title, text, pictures }) => [
    h("h3", {}, title),
    h("div", { class: "examples" }, pictures.map(figure)),
    p(prose(text)),
    h(
      "p",
      { class: "worth" },
      h("b", {}, say("Worth about {points} a hand.", { points: pointCount(worth) })),
      " ",
      h(
        "a",
        { href: `#/puzzles/${theme}`, "aria-label": say("Puzzles: {idea}", { idea: title }) },
        say("Puzzles"),
      ),
    ),
  ]);
  const method = say(
    "Each worth is what a strong computer loses without that idea, at two seats. They overlap.",
  );
  openDialog(say("Playing well"), h("div", { class: "article" }, ideas, p(h("small", {}, method))), {
    kind: "tall",
  });
}
