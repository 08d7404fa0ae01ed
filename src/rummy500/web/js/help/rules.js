// The rules in force, spelt out.

import { session } from "../session.js";
import { h } from "../ui/dom.js";

/** @import { Rules, Setup, Switch } from "../types.js" */

/** @param {number | boolean} value */
const spell = (value) => (value === true ? "Yes" : value === false ? "No" : String(value));

/** What differs from the preset, in a word or two each. @param {Setup} setup @param {Switch[]} [among] */
export const changesIn = ({ preset, switches }, among = session.switches) =>
  among
    .filter(({ name }) => name in switches && switches[name] !== session.presets[preset][name])
    .map(({ name, title }) =>
      switches[name] === true ? title : `${title}: ${spell(switches[name]).toLowerCase()}`,
    );

/** What is special at a table, in plain words. @param {{rules: Rules, special: string[]}} table @param {string[]} [more] */
export function rulesSummary({ rules, special }, more = []) {
  if (!special.length) return h("p", {}, [`Standard rules, to ${rules.target}.`, ...more].join(" "));
  const items = [...special, ...more].map((sentence) => h("li", {}, sentence));
  return h(
    "div",
    { class: "special" },
    h("p", {}, `The game is played to ${rules.target}. Special at this table:`),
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
    ["Ace", "15"],
    ["Ace at the low end of a run", String(rules.low_ace)],
    ["King, queen, jack and 10", "10"],
    ["2 to 9", rules.fives ? "5" : "Their number"],
  ];
  if (rules.spade_queen !== session.presets.standard.spade_queen)
    rows.splice(3, 0, ["But the queen of spades", String(rules.spade_queen)]);
  if (rules.jokers) rows.push(["Joker, wherever it is", String(rules.joker_points)]);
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
    h("h3", {}, "Card values"),
    cardValues(table.rules),
    h("details", {}, h("summary", {}, "Every switch"), factList(every)),
  ];
}
