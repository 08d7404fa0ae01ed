// The form for a custom game, and for a table with friends.

import { request, sentenceOf } from "../host.js";
import { say } from "../language.js";
import { asMediumNote, levelChoices, modeOf, PRESETS, startGame } from "../modes.js";
import { paceField } from "../pace.js";
import { changeSettings, session } from "../session.js";
import { fill, h } from "../ui/dom.js";
import { attempt, field, problemLine, select, showPage, toggle } from "../ui/page.js";
import { HERE, namesAtTheScreen } from "./people.js";
import { savedRules } from "./saved-rules.js";
import { nameBox } from "./settings.js";
import { numbered, SEAT_COUNTS, switchGroups } from "./switches.js";

/** @import { Screen, Setup } from "../types.js" */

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
  const [presetLine, seatFields] = [h("span"), h("div")];
  const [problem, ladderLine] = [problemLine(), h("small", { class: "ladder-line" })];
  const name = nameBox(true);
  const names = namesAtTheScreen(setup);
  let checks = 0;

  async function check() {
    const asked = ++checks;
    const answer = await request("POST", "setups", setup).catch((error) => ({ problem: sentenceOf(error) }));
    if (asked !== checks) return;
    problem.textContent = answer.problem ?? "";
    if (answer.idle) switches.setIdle(answer.idle);
  }

  function drawSeats() {
    const levels = levelChoices();
    if (withFriends) levels.unshift(["", say("A friend")]);
    else levels.push([HERE, say("A person")]);
    const fields = setup.seats.map((level, index) => {
      const isPartner = setup.switches.partners && setup.seats.length === 3 && index === 1;
      const control = select(levels, level ?? "", (choice) => {
        setup.seats[index] = choice || null;
        names.draw();
        drawLadderLine();
      });
      const title = say("Player {number}", { number: index + 2 });
      return [field(title, control, isPartner ? say("Your partner.") : undefined), names.fieldFor(index + 1)];
    });
    fill(seatFields, !withFriends && names.fieldFor(0), fields.flat());
    names.draw();
    drawLadderLine();
  }

  function drawLadderLine() {
    const level = new Set(setup.seats).size === 1 && session.levels[setup.seats[0] ?? ""];
    ladderLine.textContent = level
      ? say("A win counts on the ladder against {level}.", { level: level.title })
      : say("Only a game against computers of one level counts on the ladder.");
  }

  function draw() {
    presets.value = setup.preset;
    seats.value = String(setup.seats.length + 1);
    presetLine.textContent = PRESETS[setup.preset].line;
    switches.draw();
    drawSeats();
    check();
  }

  /** Saved rules bring their computers along, but among friends a seat stays as it was chosen. @param {Setup} saved */
  function load({ preset, switches, seats, names = setup.names }) {
    const filled = seats.map((level, seat) => (withFriends ? setup.seats[seat] : level) ?? newSeat);
    Object.assign(setup, { preset, switches, seats: filled }, withFriends ? {} : { names });
    draw();
  }

  const switches = switchGroups(setup, () => {
    drawSeats();
    check();
  });
  const saved = savedRules(setup, load, !withFriends);
  const presets = select(
    Object.entries(PRESETS).map(([preset, { title }]) => [preset, title]),
    setup.preset,
    (preset) => {
      const own = Object.entries(setup.switches).filter(
        ([name, value]) => value !== session.presets[preset][name],
      );
      Object.assign(setup, { preset, switches: Object.fromEntries(own) });
      draw();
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
    await startGame(mode, withFriends ? { setup, name: name.value } : { setup }, true);
    if (withFriends) session.name = name.value;
    changeSettings({ [mode]: setup });
  });

  draw();
  showPage(
    root,
    withFriends ? say("Play with friends") : say("Custom game"),
    saved.list,
    h(
      "form",
      { class: "stack", onsubmit: start },
      h(
        "div",
        { class: "panel" },
        withFriends && field(say("Your name"), name),
        field(say("Rules"), presets, presetLine),
        field(say("Seats"), seats, say("Five or more play with two decks.")),
        seatFields,
        !withFriends && ladderLine,
        withFriends && paceField(setup),
        withFriends && field(say("Allow hints"), hints, say("Anyone may ask the computer for advice.")),
      ),
      h("div", { class: "panel" }, switches.elements),
      asMediumNote(),
      saved.save,
      h(
        "div",
        { class: "submit" },
        problem,
        h("button", { class: "button primary wide" }, withFriends ? say("Create table") : say("Start")),
      ),
    ),
  );
}

/** @type {Screen} */
export const customScreen = (root) => showForm(root, "custom");

/** @type {Screen} */
export const friendsScreen = (root) => showForm(root, "friends");
