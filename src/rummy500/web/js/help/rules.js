// The rules in force, spelt out.

import { PRESETS } from "../modes.js";
import { session } from "../session.js";
import { h } from "../ui/dom.js";

/** @import { Rules } from "../types.js" */

/** @param {number | boolean} value */
const spell = (value) => (value === true ? "Yes" : value === false ? "No" : String(value));

/** One line: the preset, the target and whatever else differs. @param {string} preset @param {Rules} rules */
export function rulesSummary(preset, rules) {
  const changes = session.switches
    .filter(({ name }) => name !== "target" && rules[name] !== session.presets[preset][name])
    .map(({ name, title }) => ` ${title}: ${spell(rules[name]).toLowerCase()}.`);
  return `${PRESETS[preset].title} rules, to ${rules.target}.${changes.join("")}`;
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
  if (rules.jokers) rows.push(["Joker, wherever it is", "15"]);
  return factList(rows);
}

/** @param {string} preset @param {Rules} rules @param {number} players */
export function rulesPanel(preset, rules, players) {
  const idle = [players === 2 ? "hand_size" : "hand_size_for_two", !rules.jokers && "big_sets"];
  const inForce = session.switches.filter(({ name }) => !idle.includes(name));
  return [
    h("p", { class: "lead" }, rulesSummary(preset, rules)),
    factList(inForce.map(({ name, title, line }) => [title, spell(rules[name]), line])),
    h("h3", {}, "Card values"),
    cardValues(rules),
  ];
}
