// The scene for a game that the player has won.

import { cardFace, characterHead, laurels, suitSign } from "../../art/index.js";
import { say } from "../../language.js";
import { characterOf } from "../../modes.js";
import { loadSession, session } from "../../session.js";
import { fill, h, p, prefersStillness } from "../../ui/dom.js";
import { caption, tileTo } from "../../ui/page.js";
import { fanned } from "../../ui/pictures.js";
import { whoAll } from "../words.js";

/** @import { Dealt } from "../../types.js" */

const ROYALS = ["TS", "JH", "QC", "KD", "AS"];
const PIPS = 44;

/** Suit signs that fall once. */
function shower() {
  const pips = Array.from({ length: prefersStillness() ? 0 : PIPS }, (_, index) => {
    const look = { "--x": Math.random(), "--late": Math.random(), "--near": Math.random() };
    return h("i", look, suitSign("SHCD"[index % 4]));
  });
  return h("div", { class: "shower" }, pips);
}

/** The way up the ladder, if this game's level was the strongest beaten so far. @param {Dealt} table */
function nextRung({ mode }) {
  const place = h("div");
  const levels = Object.keys(session.levels);
  function show() {
    if (session.next_opponent !== levels[levels.indexOf(mode) + 1]) return;
    const next = session.levels[session.next_opponent];
    const words = caption(say("Next opponent: {name}", { name: next.name }), say("See the ladder"));
    fill(place, tileTo("#/ladder", "", characterHead(next), words));
  }
  if (levels.includes(mode)) loadSession().then(show, () => {});
  return place;
}

/** @param {Dealt} table @param {string} score @param {string} ending */
export function victory(table, score, ending) {
  const beaten = [...table.seats.keys()].filter((seat) => !table.winners.includes(seat));
  const character = beaten.length === 1 && !table.shared && characterOf(table.seats[beaten[0]]);
  const cards = fanned(ROYALS.map((label) => cardFace(label)));
  return h(
    "div",
    { class: "triumph" },
    shower(),
    h("div", { class: "trophy" }, cards, laurels()),
    h("b", {}, score),
    p(
      character && characterHead(character),
      caption(
        beaten.length && !table.shared ? say("You beat {names}", { names: whoAll(table, beaten) }) : "",
        ending,
      ),
    ),
    nextRung(table),
  );
}
