// A form's switches, in groups that stay folded and say only what differs from the preset.

import { changesIn } from "../help/rules.js";
import { session } from "../session.js";
import { fill, h } from "../ui/dom.js";
import { field, numberBox, select, toggle } from "../ui/page.js";

/** @import { Setup, Switch } from "../types.js" */

const LONGEST_MENU = 12;
export const SEAT_COUNTS = [2, 3, 4, 5, 6, 7, 8];

/** @param {number[]} values @returns {[number, string][]} */
export const numbered = (values) => values.map((value) => [value, String(value)]);

/** @param {Switch} rule @param {number | boolean} value @param {(value: number | boolean) => void} change */
function switchField({ title, summary, min = 0, max = 0, values }, value, change) {
  if (typeof value === "boolean") return field(title, toggle(value, change), summary);
  if (values || max - min < LONGEST_MENU) {
    const choices = values ?? Array.from({ length: max - min + 1 }, (_, step) => min + step);
    const menu = select(numbered(choices), value, (choice) => change(Number(choice)));
    return field(title, menu, summary);
  }
  const { box, problem } = numberBox({ min, max, value }, change);
  return h("div", {}, field(title, box, summary), problem);
}

/** It edits `setup.switches`. @param {Setup} setup @param {() => void} changed @param {string[]} [only] their names */
export function switchGroups(setup, changed, only) {
  const offered = session.switches.filter(({ name }) => only?.includes(name) ?? true);
  const titles = new Map(offered.map(({ group, group_title }) => [group, group_title]));
  const groups = [...titles].map(([key, title]) => {
    const [changes, fields] = [h("small"), h("div")];
    const summary = h("summary", {}, h("span", {}, title, " ", changes));
    const rules = offered.filter(({ group }) => group === key);
    return { rules, changes, fields, element: h("details", { class: "group" }, summary, fields) };
  });
  /** Switches that make no difference at such a table. @type {string[]} */
  let idle = [];

  function summarise() {
    for (const { rules, changes, fields } of groups) {
      const inPlay = rules.filter(({ name }) => !idle.includes(name));
      changes.textContent = changesIn(setup, inPlay).join(" · ");
      for (const [index, rule] of rules.entries()) {
        fields.children[index].toggleAttribute("hidden", !inPlay.includes(rule));
      }
    }
  }

  function draw() {
    const preset = session.presets[setup.preset];
    /** @param {Switch} rule */
    const control = (rule) =>
      switchField(rule, setup.switches[rule.name] ?? preset[rule.name], (value) => {
        if (value === preset[rule.name]) delete setup.switches[rule.name];
        else setup.switches[rule.name] = value;
        summarise();
        changed();
      });
    for (const { rules, fields } of groups) fill(fields, rules.map(control));
    summarise();
  }

  /** @param {string[]} names */
  function setIdle(names) {
    idle = names;
    summarise();
  }

  return { elements: groups.map(({ element }) => element), draw, setIdle };
}
