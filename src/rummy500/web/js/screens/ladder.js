// The levels, the strongest on top, with the player's record against each.

import { characterCard } from "../art/index.js";
import { request } from "../host.js";
import { say, sayIn } from "../language.js";
import { asMediumNote, climbTo, taglineOf } from "../modes.js";
import { changeSettings, session } from "../session.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { attempt, caption, field, problemLine, select, showPage } from "../ui/page.js";
import { numbered } from "./switches.js";

/** @import { Screen } from "../types.js" */

/** @typedef {{wins: number, losses: number, hinted_wins: number}} Rung */

const RULE = say(
  "Beat one, and the one above is next. Play anyone you like. Any game counts in which all the computers are of one level.",
);

const TARGETS = [100, 250, 500];

/** @param {Rung} rung @param {boolean} isBeaten */
function record({ wins, losses, hinted_wins }, isBeaten) {
  if (isBeaten && !wins) return say("Beaten");
  if (!wins && !losses) return say("Not played yet");
  return hinted_wins
    ? say("Won {wins} ({hinted_wins} with hints), lost {losses}", { wins, hinted_wins, losses })
    : say("Won {wins}, lost {losses}", { wins, losses });
}

/** @type {Screen} */
export async function ladderScreen(root, _, signal) {
  /** @type {{rungs: Record<string, Rung>, beaten: string[], next: string}} */
  const { rungs, beaten, next } = await request("GET", "ladder");
  if (signal.aborted) return;
  const problem = problemLine();
  const steps = Object.entries(session.levels).map(([mode, level]) => {
    const onclick = attempt(problem, () => climbTo(mode));
    const isNext = mode === next;
    const words = h(
      "span",
      {},
      caption(level.name, `${level.title} · ${taglineOf(level)}`),
      " ",
      h(
        "span",
        { class: "record" },
        beaten.includes(mode) && icon("star"),
        record(rungs[mode], beaten.includes(mode)),
      ),
    );
    return h(
      "li",
      {},
      h(
        "button",
        { class: "tile rung", "aria-current": isNext ? "step" : null, onclick },
        h("span", { class: "card" }, characterCard(level)),
        words,
        isNext ? h("span", { class: "next-mark" }, sayIn("opponent", "Next")) : icon("next"),
      ),
    );
  });
  const list = h("ol", { class: "ladder", reversed: true }, steps.reverse());
  const targets = select(numbered(TARGETS), session.settings.ladder_target, (target) =>
    changeSettings({ ladder_target: Number(target) }),
  );
  showPage(
    root,
    say("The ladder"),
    problem,
    asMediumNote(),
    h("div", { class: "ladder-length" }, field(say("Play to"), targets)),
    list,
    h("p", { class: "muted ladder-rule" }, RULE),
  );
}
