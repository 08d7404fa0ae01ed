// Counting one player's cards by tapping their ranks. The host says which keys there are, and what each is worth.

import { suitSign } from "../art/index.js";
import { nameOf } from "../cards.js";
import { say } from "../language.js";
import { pointCount } from "../numbers.js";
import { openDialog } from "../ui/dialog.js";
import { button, fill, h, muted, setProps } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { Entry, Pad, Part } from "./types.js" */

const ORDER = ["low", ..."A23456789TJQ", "QS", "K", "JK"];

/** @param {Part} part @param {Record<string, number>} worths */
export const pointsOf = (part, worths) =>
  typeof part === "number" ? part : part.reduce((sum, key) => sum + worths[key], 0);

/** @param {string} key */
const titleOf = (key) => (key === "low" ? say("Low ace") : nameOf(key));

/** @param {string} key */
function faceOf(key) {
  if (key === "JK") return icon("star");
  if (key === "low") return ["A", h("i", {}, "23")];
  return [key[0].replace("T", "10"), key === "QS" && suitSign("S")];
}

/** It edits the entry. @param {Pad} pad @param {string} name @param {Entry} entry @param {() => void} changed */
export function openKeypad(pad, name, entry, changed) {
  /** @type {keyof Entry} */
  let part = "down";
  const titles = { down: say("On the table"), held: say("Held") };
  const [tapped, keys, note] = [h("div", { class: "tapped" }), h("div", { class: "pad-keys" }), muted()];
  const cards = () => (Array.isArray(entry[part]) ? /** @type {string[]} */ (entry[part]) : []);
  const tabs = /** @type {const} */ (["down", "held"]).map((each) => ({
    each,
    tab: h("button", { onclick: () => turnTo(each) }),
  }));

  /** @param {string[]} now */
  function keep(now) {
    entry[part] = now;
    drawSums();
    changed();
  }

  function drawSums() {
    for (const { each, tab } of tabs) {
      fill(tab, `${titles[each]} · ${pointsOf(entry[each], pad.keys[each]) || 0}`);
      setProps(tab, { "aria-pressed": each === part });
    }
    const chips = cards().map((key, index) => {
      const onclick = () => keep(cards().filter((_, at) => at !== index));
      return h(
        "button",
        { class: "key", "aria-label": say("Take back {card}", { card: titleOf(key) }), onclick },
        faceOf(key),
      );
    });
    fill(tapped, chips.length ? chips : muted(say("Tap each card below. Tap it up here to take it back.")));
  }

  /** @param {keyof Entry} chosen */
  function turnTo(chosen) {
    part = chosen;
    const worths = pad.keys[part];
    const buttons = ORDER.filter((key) => key in worths).map((key) =>
      h(
        "button",
        {
          "aria-label": `${titleOf(key)}, ${pointCount(worths[key])}`,
          onclick: () => keep([...cards(), key]),
        },
        h("span", { class: "key" }, faceOf(key)),
        h("small", {}, worths[key]),
      ),
    );
    fill(keys, buttons);
    note.textContent = say("For a joker, tap the card that it stands for.");
    note.hidden = "JK" in worths || !pad.rules.jokers;
    drawSums();
  }

  turnTo("down");
  const dialog = openDialog(
    name,
    [
      h(
        "div",
        { class: "tabs" },
        tabs.map(({ tab }) => tab),
      ),
      tapped,
      keys,
      note,
    ],
    {
      kind: "small keypad",
      footer: button(say("Done"), () => dialog.close(), "primary"),
    },
  );
}
