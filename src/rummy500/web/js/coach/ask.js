// The coach on one decision of a replay, whoever made it.

import { adviceOf } from "../history/answer.js";
import { tryAgain } from "../history/retry.js";
import { askAbout } from "../history/source.js";
import { sentenceOf } from "../host.js";
import { say } from "../language.js";
import { stillTable } from "../table/still.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, muted, p, stack } from "../ui/dom.js";
import { buttonsOver, problemLine } from "../ui/page.js";
import { prose } from "../ui/pictures.js";
import { optionList } from "./options.js";
import { showMeButton } from "./show-me.js";

/** @import { Viewing } from "../history/types.js" */

/** @param {string} game @param {{hand: number, move: number, seat: number, on?: number}} place with `on`, nothing is graded */
export const playAt = (game, place) =>
  tryAgain({
    places: [{ game, ...place }],
    at: 0,
    back: { title: say("Back to the replay"), href: location.hash },
  });

/** @param {string} id @param {Viewing} viewing @param {number} move how many came before it */
export async function askTheCoach(id, viewing, move) {
  const { hand, players } = viewing;
  const [body, footer] = [
    stack(muted(say("The coach is weighing the choices."))),
    h("div", { class: "contents" }),
  ];
  body.setAttribute("aria-live", "polite");
  openDialog(say("Ask the coach"), body, { kind: "coach tall asked", footer });
  try {
    const {
      seat,
      position,
      played,
      options,
      reason,
      can_show,
      move: start,
    } = await askAbout(id, "opinion", { hand, move });
    const [problem, picture] = [problemLine(), stillTable({ ...viewing, seat }, true)];
    const isOwn = viewing.unnamed[seat] || (seat === viewing.seat && viewing.game && !viewing.game.shared);
    const whose = isOwn ? say("You played") : say("{name} played", { name: players[seat] });
    picture.show(position, { advice: adviceOf(options[0].moves) });
    fill(
      body,
      h("div", {}, h("small", {}, whose), h("p", { class: "headline" }, prose(played.words))),
      optionList(options, played.words),
      p(prose(reason)),
      !isOwn &&
        h(
          "small",
          {},
          say("The coach sees only what {name} saw, and speaks as if to that seat.", { name: players[seat] }),
        ),
      picture.element,
      problem,
    );
    fill(
      footer,
      can_show && showMeButton(viewing, () => askAbout(id, "line", { hand, move: start })),
      buttonsOver(problem)(say("Try another move"), () => playAt(id, { hand, move: start, seat }), "primary"),
    );
  } catch (error) {
    fill(body, h("p", { class: "problem" }, sentenceOf(error)));
  }
}
