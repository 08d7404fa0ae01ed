// One hand's scores: for each player the points on the table and in the hand, typed or counted from the cards.

import { say, sayIn } from "../language.js";
import { signed } from "../numbers.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { h, iconButton, muted } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { attempt, buttonsOver, field, problemLine, select } from "../ui/page.js";
import { openKeypad, pointsOf } from "./keypad.js";

/** @import { Entry, Pad } from "./types.js" */

const TITLES = { down: sayIn("points", "Table"), held: say("Held") };
const PARTS = /** @type {const} */ (["down", "held"]);

/** NaN unless it is a whole number. What is held counts against, with or without its sign. @param {string} text @param {keyof Entry} part */
function typed(text, part) {
  const plain = text.normalize("NFKC").replace(/\s/g, "").replace(/[−–]/, "-");
  const points = /^([+-]?\d+)?$/.test(plain) ? Number(plain) : Number.NaN;
  return part === "held" ? Math.abs(points) : points;
}

/** It edits the entry. @param {Pad} pad @param {number} seat @param {Entry} entry @param {() => number} bonus */
function seatRow(pad, seat, entry, bonus) {
  const name = pad.names[seat];
  const score = h("b");
  const points = (/** @type {keyof Entry} */ part) => pointsOf(entry[part], pad.keys[part]);
  const labels = { down: say("{name}: on the table", { name }), held: say("{name}: held", { name }) };

  function addUp() {
    const sum = points("down") - points("held") + bonus();
    score.textContent = Number.isNaN(sum) ? "?" : signed(sum);
  }

  const boxes = PARTS.map((part) => {
    const props = { type: "text", inputmode: "numeric", autocomplete: "off", placeholder: "0", maxlength: 8 };
    const box = h("input", { ...props, "aria-label": labels[part] });
    box.addEventListener("input", () => {
      entry[part] = typed(box.value, part);
      box.setAttribute("aria-invalid", String(Number.isNaN(entry[part])));
      addUp();
    });
    return box;
  });

  function show() {
    for (const [index, part] of PARTS.entries()) boxes[index].value = String(points(part) || "");
    addUp();
  }

  show();
  const cards = iconButton(say("Tap {name}’s cards", { name }), icon("cards"), () =>
    openKeypad(pad, name, entry, show),
  );
  return { element: h("div", { class: "pad-row" }, h("bdi", {}, name), boxes, cards, score), addUp };
}

/** @param {Pad} pad @param {number} number @param {(entered: object) => Promise<void>} save */
export function openEntry(pad, number, save) {
  const before = pad.hands[number - 1];
  /** @type {Entry[]} */
  const seats = structuredClone(before?.seats) ?? pad.names.map(() => ({ down: 0, held: 0 }));
  const [problem, bonus] = [problemLine(), Number(pad.rules.out_bonus)];
  let out = before?.out ?? null;
  const rows = seats.map((entry, seat) => seatRow(pad, seat, entry, () => (out === seat ? bonus : 0)));
  const wentOut = select([["", say("Nobody")], ...pad.names.entries()], out ?? "", (choice) => {
    out = choice ? Number(choice) : null;
    for (const row of rows) row.addUp();
  });

  const submit = attempt(problem, async () => {
    const unread = seats.findIndex(({ down, held }) => Number.isNaN(down) || Number.isNaN(held));
    if (unread >= 0)
      throw new Error(say("{name}’s points are not a whole number.", { name: pad.names[unread] }));
    await save({ seats, out });
    dialog.close();
  });

  async function strike() {
    const question = say("Strike out hand {number}?", { number });
    if (!(await confirmed(question, say("The later hands move up."), say("Strike out"), say("Keep")))) return;
    await save({});
    dialog.close();
  }

  const form = h(
    "form",
    { id: "pad-entry", onsubmit: submit },
    h(
      "div",
      { class: "pad-row", "aria-hidden": true },
      h("span"),
      PARTS.map((part) => h("small", {}, TITLES[part])),
    ),
    rows.map(({ element }) => element),
    bonus > 0 && field(say("Went out"), wentOut),
  );
  const dialog = openDialog(
    say("Hand {number}", { number }),
    [muted(say("Type the points, or tap the cards to have them added up.")), form, problem],
    {
      kind: "pad-entry",
      footer: [
        before && buttonsOver(problem)(say("Strike out"), strike),
        h("button", { class: "button primary", form: "pad-entry" }, say("Save")),
      ],
    },
  );
}
