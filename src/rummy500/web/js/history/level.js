// Whom the player plays like, and what stands between them and the next rung.

import { characterHead } from "../art/index.js";
import { openIdeas } from "../help/help.js";
import { say, sayCount } from "../language.js";
import { handCount } from "../numbers.js";
import { session } from "../session.js";
import { button, h, linkButton, muted, p } from "../ui/dom.js";
import { section } from "../ui/page.js";

/** @import { Coaching } from "./types.js" */

/** @param {string} level */
const named = (level) => `${session.levels[level].name} (${session.levels[level].title})`;

/** @param {Coaching["level"]} standing */
export function levelPanel({ hands, needed, hinted, estimate }) {
  const noHints = hinted > 0 && say("Games with hints are left out.");
  if (!estimate) {
    const wait = sayCount(
      "The coach needs {count} more reviewed hand to say whom you play like.",
      "The coach needs {count} more reviewed hands to say whom you play like.",
      { count: needed - hands },
    );
    return section(say("Your level"), muted(wait, " ", noHints));
  }
  const { level, lowest, highest, next, has_puzzles } = estimate;
  const doubt =
    lowest === highest
      ? say("That is judged from {hands}.", { hands: handCount(hands) })
      : say("From {hands} it could be anything from {lowest} to {highest}.", {
          hands: handCount(hands),
          lowest: session.levels[lowest].title,
          highest: session.levels[highest].title,
        });
  return section(
    say("Your level"),
    h(
      "div",
      { class: "your-level" },
      characterHead(session.levels[level]),
      p(
        h("b", {}, say("You play like {name}.", { name: named(level) })),
        " ",
        h("small", {}, doubt, " ", noHints),
      ),
    ),
    next &&
      p(
        say("What most sets you apart from {name}: “{habit}”.", {
          name: named(next.level),
          habit: next.title,
        }),
      ),
    h(
      "div",
      { class: "answers" },
      next && has_puzzles && linkButton(say("Puzzles on this"), `#/puzzles/${next.habit}`),
      button(say("Playing well"), openIdeas),
    ),
  );
}
