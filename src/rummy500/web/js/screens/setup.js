// The form for a custom game, and for a table with friends.

import { request, sentenceOf } from "../host.js";
import { levelChoices, modeOf, PRESETS, startGame } from "../modes.js";
import { changeSettings, session } from "../session.js";
import { fill, h } from "../ui/dom.js";
import { attempt, field, numberBox, problemLine, select, showPage, toggle } from "../ui/page.js";
import { spendTap } from "../ui/taps.js";
import { nameBox } from "./settings.js";

/** @import { Screen, Setup, Switch } from "../types.js" */

const PLAIN_HARD = "At this table Hard, hints and reviews go by rules of thumb, and do not look ahead.";
const COMMON = ["target", "jokers", "keep_top_card", "last_discard", "partners"];
const SEAT_COUNTS = [2, 3, 4, 5, 6, 7, 8];
const LONGEST_MENU = 12;

/** @param {number[]} values @returns {[number, string][]} */
const numbered = (values) => values.map((value) => [value, String(value)]);

/** @param {Switch} rule @param {number | boolean} value @param {(value: number | boolean) => void} change */
function switchField({ title, line, min = 0, max = 0, values }, value, change) {
  if (typeof value === "boolean") return field(title, toggle(value, change), line);
  if (values || max - min < LONGEST_MENU) {
    const choices = values ?? Array.from({ length: max - min + 1 }, (_, step) => min + step);
    const menu = select(numbered(choices), value, (choice) => change(Number(choice)));
    return field(title, menu, line);
  }
  const { box, problem } = numberBox({ min, max, value }, change);
  return h("div", {}, field(title, box, line), problem);
}

/** @param {HTMLElement} root @param {"custom" | "friends"} mode */
function showForm(root, mode) {
  const withFriends = modeOf({ mode }).friends;
  const newSeat = withFriends ? null : "medium";
  /** @type {Setup} */
  const setup = structuredClone(session.settings[mode]) ?? {
    preset: "standard",
    switches: {},
    seats: [newSeat],
    hints: !withFriends,
  };
  const [presetLine, seatFields, common, rare] = [h("span"), h("div"), h("div"), h("div")];
  const problem = problemLine();
  const name = nameBox(true);
  const plainHard = h("p", { class: "muted", hidden: true }, PLAIN_HARD);
  let checks = 0;

  async function check() {
    const asked = ++checks;
    const answer = await request("POST", "setups", setup).catch((error) => ({ problem: sentenceOf(error) }));
    if (asked !== checks) return;
    problem.textContent = answer.problem ?? "";
    plainHard.hidden = !answer.hard_is_plain;
  }

  function drawSeats() {
    const levels = levelChoices();
    if (withFriends) levels.unshift(["", "A friend"]);
    const fields = setup.seats.map((level, index) => {
      const isPartner = setup.switches.partners && setup.seats.length === 3 && index === 1;
      const control = select(levels, level ?? "", (choice) => {
        setup.seats[index] = choice || null;
      });
      return field(`Player ${index + 2}`, control, isPartner ? "Your partner." : undefined);
    });
    fill(seatFields, fields);
  }

  function drawSwitches() {
    const preset = session.presets[setup.preset];
    /** @param {Switch} rule */
    const draw = (rule) =>
      switchField(rule, setup.switches[rule.name] ?? preset[rule.name], (value) => {
        setup.switches[rule.name] = value;
        if (rule.name === "partners") drawSeats();
        check();
      });
    presetLine.textContent = PRESETS[setup.preset].line;
    fill(common, session.switches.filter((rule) => COMMON.includes(rule.name)).map(draw));
    fill(rare, session.switches.filter((rule) => !COMMON.includes(rule.name)).map(draw));
    drawSeats();
    check();
  }

  const presets = select(
    Object.entries(PRESETS).map(([preset, { title }]) => [preset, title]),
    setup.preset,
    (preset) => {
      Object.assign(setup, { preset, switches: {} });
      drawSwitches();
    },
  );
  const seats = select(numbered(SEAT_COUNTS), setup.seats.length + 1, (count) => {
    setup.seats = Array.from({ length: Number(count) - 1 }, (_, seat) => setup.seats[seat] ?? newSeat);
    drawSeats();
    check();
  });
  const hints = toggle(setup.hints, (allowed) => {
    setup.hints = allowed;
  });
  const start = attempt(problem, async () => {
    spendTap();
    await startGame(mode, withFriends ? { setup, name: name.value } : { setup }, true);
    if (withFriends) session.name = name.value;
    changeSettings({ [mode]: setup });
  });

  const changedRare = Object.keys(setup.switches).some((rule) => !COMMON.includes(rule));
  drawSwitches();
  showPage(
    root,
    withFriends ? "Play with friends" : "Custom game",
    h(
      "form",
      { class: "stack", onsubmit: start },
      h(
        "div",
        { class: "panel" },
        withFriends && field("Your name", name),
        field("Rules", presets, presetLine),
        field("Seats", seats, "Five or more play with two decks."),
        seatFields,
        plainHard,
        withFriends && field("Allow hints", hints, "Anyone may ask the computer for advice."),
      ),
      h(
        "div",
        { class: "panel" },
        common,
        h("details", { open: changedRare }, h("summary", {}, "More options"), rare),
      ),
      h(
        "div",
        { class: "submit" },
        problem,
        h("button", { class: "button primary wide" }, withFriends ? "Create table" : "Start"),
      ),
    ),
  );
}

/** @type {Screen} */
export const customScreen = (root) => showForm(root, "custom");

/** @type {Screen} */
export const friendsScreen = (root) => showForm(root, "friends");
