import { request, sentenceOf } from "../host.js";
import { changeName, changeSettings, session } from "../session.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt, field, problemLine, select, toggle } from "../ui/page.js";
import { linkPanel } from "../ui/share.js";

/** @import { Settings } from "../types.js" */

/** @param {boolean} required */
export const nameBox = (required) =>
  h("input", { type: "text", value: session.name, required, autocomplete: "nickname", dir: "auto" });

async function showPrivateLink() {
  const link = await request("POST", "player/link");
  openDialog("Play on another device", [
    h("p", {}, "Open this there to bring your games, seats and statistics along."),
    linkPanel("Private link", link),
    h("p", {}, h("b", {}, "Keep it to yourself. "), "Whoever has it can see your cards and play as you."),
  ]);
}

export function openSettings() {
  const { settings } = session;
  const problem = problemLine();
  /** @param {keyof Settings} key */
  const save = (key) => (/** @type {string | boolean} */ value) =>
    changeSettings({ [key]: value }).catch((error) => {
      problem.textContent = `Not saved. ${sentenceOf(error)}`;
    });
  const name = nameBox(false);
  name.addEventListener(
    "change",
    attempt(problem, () => changeName(name.value)),
  );
  /** @type {[string, string][]} */
  const speeds = [
    ["slow", "Slow"],
    ["normal", "Normal"],
    ["fast", "Fast"],
  ];
  openDialog("Settings", [
    field("Your name", name, `Up to ${session.limits.name} characters.`),
    field("Speed", select(speeds, settings.speed, save("speed")), "How fast the cards move."),
    field("Sound", toggle(settings.sound, save("sound"))),
    field(
      "Four-colour deck",
      toggle(settings.four_colour, save("four_colour")),
      "Blue diamonds, green clubs.",
    ),
    field("Large cards", toggle(settings.large_cards, save("large_cards")), "Bigger ranks and suits."),
    problem,
    h(
      "button",
      { class: "button wide", onclick: attempt(problem, showPrivateLink) },
      "Play on another device",
    ),
  ]);
}
