// Who plays, and by which rules.

import { request } from "../host.js";
import { say } from "../language.js";
import { PRESETS } from "../modes.js";
import { numbered, SEAT_COUNTS, switchGroups } from "../screens/switches.js";
import { session } from "../session.js";
import { fill, h } from "../ui/dom.js";
import { replaceScreen } from "../ui/navigation.js";
import { attempt, field, problemLine, select, showPage, toggle } from "../ui/page.js";

/** @import { Setup } from "../types.js" */
/** @import { Pad } from "./types.js" */

const PARTNERS_SEATS = 4;

/** @param {string[]} names @param {boolean} partners */
export function nameBoxes(names, partners) {
  const boxes = names.map((value) =>
    h("input", { type: "text", value, maxlength: session.limits.name, autocomplete: "off", dir: "auto" }),
  );
  const fields = boxes.map((box, seat) => {
    const notes = [
      partners && seat > 1 && say("Partner of player {number}.", { number: seat - 1 }),
      seat === names.length - 1 && say("Deals first."),
    ];
    return field(say("Player {number}", { number: seat + 1 }), box, notes.filter(Boolean).join(" "));
  });
  return { fields, names: () => boxes.map(({ value }) => value) };
}

/** @param {HTMLElement} root @param {Pad} [last] whose names and rules it starts with */
export function showPadForm(root, last) {
  /** @type {Setup} */
  const setup = {
    preset: last?.preset ?? "standard",
    switches: { ...last?.switches },
    seats: [],
    hints: false,
  };
  const saved = session.settings.saved_rules;
  const [people, problem] = [h("div"), problemLine()];
  let boxes = nameBoxes(last?.names ?? [session.name, ""], false);

  function drawPeople(count = boxes.names().length) {
    const typed = boxes.names();
    if (count !== PARTNERS_SEATS) delete setup.switches.partners;
    const partners = Boolean(setup.switches.partners);
    boxes = nameBoxes(
      Array.from({ length: count }, (_, seat) => typed[seat] ?? ""),
      partners,
    );
    seats.value = String(count);
    const pairing = toggle(partners, (on) => {
      setup.switches.partners = on;
      drawPeople();
      people.querySelector("input")?.focus();
    });
    fill(people, count === PARTNERS_SEATS && field(say("Partners"), pairing), boxes.fields);
  }

  /** @param {string} choice a preset, or the place of saved rules */
  function chooseRules(choice) {
    const own = saved[Number(choice)]?.setup;
    Object.assign(setup, { preset: own?.preset ?? choice, switches: { ...own?.switches } });
    switches.draw();
    drawPeople(setup.switches.partners ? PARTNERS_SEATS : undefined);
  }

  const switches = switchGroups(setup, () => {}, session.pad_switches);
  const seats = select(numbered(SEAT_COUNTS), 2, (count) => drawPeople(Number(count)));
  /** @type {[string | number, string][]} */
  const choices = [
    ...Object.entries(PRESETS).map(
      ([preset, { title }]) => /** @type {[string, string]} */ ([preset, title]),
    ),
    ...saved.map(({ name }, place) => /** @type {[number, string]} */ ([place, name])),
  ];
  const start = attempt(problem, async () => {
    const { pads } = await request("POST", "pads", { ...setup, names: boxes.names() });
    replaceScreen(`#/pad/${pads[0].id}`);
  });

  switches.draw();
  drawPeople();
  showPage(
    root,
    say("Score pad"),
    h(
      "form",
      { class: "stack", onsubmit: start },
      h(
        "div",
        { class: "panel" },
        field(say("Rules"), select(choices, setup.preset, chooseRules), say("For a game with real cards.")),
        field(say("Seats"), seats, say("Name the players in playing order.")),
        people,
      ),
      h("div", { class: "panel" }, switches.elements),
      h("div", { class: "submit" }, problem, h("button", { class: "button primary wide" }, say("Start"))),
    ),
  );
}
