// Rule sets that the player has saved under a name. The latest comes first.

import { changesIn } from "../help/rules.js";
import { say, sayCount, sayIn } from "../language.js";
import { PRESETS, startGame } from "../modes.js";
import { postSettings, session } from "../session.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { button, fill, h, iconButton } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { inform } from "../ui/notices.js";
import { attempt, caption, field, problemLine } from "../ui/page.js";

/** @import { SavedRules, Setup } from "../types.js" */

const ON_THE_HOME_SCREEN = 3;

/** Against computers: Medium takes a seat that was a friend's. @param {SavedRules} saved @param {boolean} replace */
function play({ setup }, replace) {
  const seats = setup.seats.map((level) => level ?? "medium");
  return startGame("custom", { setup: { ...setup, seats } }, replace);
}

/** One line on the home screen, and none for a player who has saved nothing. @param {HTMLElement} problem */
export function savedShortcuts(problem) {
  const buttons = session.settings.saved_rules
    .slice(0, ON_THE_HOME_SCREEN)
    .map((saved) =>
      h("button", { onclick: attempt(problem, () => play(saved, false)) }, h("bdi", {}, saved.name)),
    );
  return (
    buttons.length > 0 &&
    h("div", { class: "shortcuts", role: "group", "aria-label": sayIn("rules", "Saved") }, buttons)
  );
}

/**
 * The list above a form, and the button that adds to it.
 * @param {Setup} setup the form's @param {(setup: Setup) => void} load
 * @param {boolean} starts whether a tap deals at once, or only fills in the form
 */
export function savedRules(setup, load, starts) {
  const problem = problemLine();
  const list = h("div", { class: "panel saved", role: "group", "aria-label": sayIn("rules", "Saved") });
  let loaded = "";

  /** @param {SavedRules} saved */
  function fillIn(saved) {
    loaded = saved.name;
    load(structuredClone(saved.setup));
    inform(say("The form now holds “{name}”.", { name: saved.name }));
  }

  /** @param {SavedRules} saved */
  async function remove({ name }) {
    const question = say("Delete “{name}”?", { name });
    if (!(await confirmed(question, say("Games played by these rules stay."), say("Delete"), say("Keep"))))
      return;
    await postSettings("saved-rules/delete", { name });
    draw();
    document.querySelector("h1")?.focus();
  }

  /** @param {SavedRules} saved */
  function row(saved) {
    const { name, setup: own } = saved;
    const seats = sayCount("{count} seat", "{count} seats", { count: own.seats.length + 1 });
    const line = [PRESETS[own.preset].title, seats, ...changesIn(own)].join(" · ");
    const onclick = attempt(problem, () => (starts ? play(saved, true) : fillIn(saved)));
    const drop = attempt(problem, () => remove(saved));
    return h(
      "div",
      {},
      h(
        "button",
        { onclick },
        caption(name, line),
        h("b", { class: "verb" }, starts ? say("Play") : say("Use")),
      ),
      starts && iconButton(say("Edit {name}", { name }), icon("settings"), () => fillIn(saved)),
      iconButton(say("Delete {name}", { name }), icon("close"), drop),
    );
  }

  function draw() {
    fill(list, session.settings.saved_rules.map(row), problem);
    list.hidden = !session.settings.saved_rules.length;
  }

  function askForName() {
    // A box keeps its last good number, which is not what the player sees.
    const boxes = [...(save.form?.querySelectorAll("input") ?? [])].filter(({ type }) => type === "number");
    if (!boxes.every((each) => each.checkValidity())) return;
    const trouble = problemLine();
    const box = h("input", { type: "text", value: loaded, required: true, autofocus: true, dir: "auto" });
    const onsubmit = attempt(trouble, async () => {
      await postSettings("saved-rules", { name: box.value, setup });
      loaded = session.settings.saved_rules[0].name;
      draw();
      dialog.close();
      inform(say("Saved. One tap on the home screen starts it."));
    });
    const form = h(
      "form",
      { class: "stack", onsubmit },
      field(say("Name"), box, say("A name that is in use is replaced.")),
      trouble,
      h("button", { class: "button primary wide" }, say("Save")),
    );
    const dialog = openDialog(say("Save these rules"), form, { kind: "small" });
  }

  draw();
  const save = button(say("Save these rules"), askForName, "wide", { type: "button" });
  return { list, save };
}
