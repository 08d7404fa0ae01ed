// The rules in force, spelt out.

import { say } from "../language.js";
import { paceLine } from "../pace.js";
import { session } from "../session.js";
import { h } from "../ui/dom.js";

/** @import { Pace, Rules, Setup, Switch } from "../types.js" */

/** @param {number | boolean} value */
const spell = (value) => (value === true ? say("Yes") : value === false ? say("No") : String(value));

/** @param {string} rule @param {number | boolean} value */
function change(rule, value) {
  if (value === true) return rule;
  // Translators: a house rule's title, and that it is off, or the number that it is set to.
  return value === false ? say("{rule}: no", { rule }) : say("{rule}: {value}", { rule, value });
}

/** What differs from the preset, in a word or two each. @param {Setup} setup @param {Switch[]} [among] */
export const changesIn = ({ preset, switches }, among = session.switches) =>
  among
    .filter(({ name }) => name in switches && switches[name] !== session.presets[preset][name])
    .map(({ name, title }) => change(title, switches[name]));

/** What is special at a table, in plain words. @param {{rules: Rules, special: string[], pace?: Pace | null}} table @param {string[]} [notes] */
export function rulesSummary({ rules, special, pace }, notes = []) {
  const more = pace ? [paceLine(pace), ...notes] : notes;
  if (!special.length)
    return h("p", {}, [say("Standard rules, to {target}.", { target: rules.target }), ...more].join(" "));
  const items = [...special, ...more].map((sentence) => h("li", {}, sentence));
  return h(
    "div",
    { class: "special" },
    h("p", {}, say("The game is played to {target}. Special at this table:", { target: rules.target })),
    h("ul", {}, items),
  );
}

/** @param {[string, string, string?][]} rows each a title, a value and a line of explanation */
export function factList(rows) {
  const items = rows.map(([title, value, line]) =>
    h("div", {}, h("dt", {}, title, line && h("small", {}, line)), h("dd", {}, value)),
  );
  return h("dl", { class: "facts" }, items);
}

/** @param {Rules} rules */
export function cardValues(rules) {
  /** @type {[string, string][]} */
  const rows = [
    [say("Ace"), "15"],
    [say("Ace at the low end of a run"), String(rules.low_ace)],
    [say("King, queen, jack and 10"), "10"],
    // Translators: the cards from 2 to 9, which are worth the number that they show.
    [say("2 to 9"), rules.fives ? "5" : say("Their number")],
  ];
  if (rules.spade_queen !== session.presets.standard.spade_queen)
    rows.splice(3, 0, [say("But the queen of spades"), String(rules.spade_queen)]);
  if (rules.jokers) rows.push([say("Joker, wherever it is"), String(rules.joker_points)]);
  return factList(rows);
}

/** @param {{rules: Rules, special: string[]}} table */
export function rulesPanel(table) {
  const every = session.switches.map(
    ({ name, title, line }) =>
      /** @type {[string, string, string]} */ ([title, spell(table.rules[name]), line]),
  );
  return [
    rulesSummary(table),
    h("h3", {}, say("Card values")),
    cardValues(table.rules),
    h("details", {}, h("summary", {}, say("Every switch")), factList(every)),
  ];
}
