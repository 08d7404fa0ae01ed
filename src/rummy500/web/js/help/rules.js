// The rules in force, spelt out.

import { say } from "../language.js";
import { paceLine } from "../pace.js";
import { session } from "../session.js";
import { h, p } from "../ui/dom.js";

/** @import { Guide, Pace, Rules, Setup, Switch } from "../types.js" */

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
    return p([say("Standard rules, to {target}.", { target: rules.target }), ...more].join(" "));
  const items = [...special, ...more].map((sentence) => h("li", {}, sentence));
  return h(
    "div",
    { class: "special" },
    p(say("The game is played to {target}. Special at this table:", { target: rules.target })),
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

/** @param {{rules: Rules, special: string[]}} table @param {Guide} guide */
export function rulesPanel(table, { values }) {
  const every = session.switches.map(
    ({ name, title, summary }) =>
      /** @type {[string, string, string]} */ ([title, spell(table.rules[name]), summary]),
  );
  return [
    rulesSummary(table),
    h("h3", {}, say("Card values")),
    factList(values),
    h("details", {}, h("summary", {}, say("Every switch")), factList(every)),
  ];
}
