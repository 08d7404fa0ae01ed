// The score pad for real cards, at #/pad. An id may follow, or "new".

import { figureTable } from "../history/parts.js";
import { shortDate } from "../history/words.js";
import { request } from "../host.js";
import { listed, say, sayIn } from "../language.js";
import { PRESETS } from "../modes.js";
import { figure, handCount, signed } from "../numbers.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { button, fill, h, iconButton, linkButton, muted, stack } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { replaceScreen } from "../ui/navigation.js";
import { announce } from "../ui/notices.js";
import { attempt, buttonsOver, caption, problemLine, showPage, tileTo } from "../ui/page.js";
import { openEntry } from "./entry.js";
import { nameBoxes, showPadForm } from "./form.js";

/** @import { Screen } from "../types.js" */
/** @import { Pad } from "./types.js" */

/** @param {Pad} pad */
function outcome({ winners, names, tied, dealer }) {
  const won = listed(winners.map((seat) => names[seat]));
  if (winners.length)
    return winners.length > 1 ? say("{names} win", { names: won }) : say("{name} wins", { name: won });
  const deals = say("{name} deals.", { name: names[dealer] });
  return tied ? `${say("The top is tied, so play goes on.")} ${deals}` : deals;
}

/** One line for each side, in the order of the seats. @param {Pad} pad */
function totals({ names, totals, rules, winners }) {
  const sides = rules.partners ? [0, 1].map((seat) => [seat, seat + 2]) : names.map((_, seat) => [seat]);
  const rows = sides.map(([seat, ...partner]) =>
    h(
      "li",
      { class: `seat-${seat}${winners.includes(seat) ? " winner" : ""}` },
      h("bdi", {}, listed([seat, ...partner].map((each) => names[each]))),
      h("b", {}, figure(totals[seat])),
      h("div", {
        class: "progress",
        "--to": `${100 * Math.max(0, Math.min(1, totals[seat] / rules.target))}%`,
      }),
    ),
  );
  return h("ol", { class: "pad-totals", "aria-label": say("Totals") }, rows);
}

/** @param {Pad} pad @param {(hand: number) => unknown} correct */
function sheet({ names, hands }, correct) {
  const columns = [
    h("span", { class: "unseen" }, sayIn("deal", "Hand")),
    ...names.map((name) => h("bdi", {}, name)),
  ];
  const rows = hands.map(({ scores, totals }, index) => [
    button([index + 1, icon("pencil")], () => correct(index + 1), "", {
      "aria-label": say("Correct hand {number}", { number: index + 1 }),
    }),
    ...scores.map((score, seat) => [
      h("small", {}, signed(score)),
      " ",
      totals && h("b", {}, figure(totals[seat])),
    ]),
  ]);
  const props = { class: "scroller", role: "group", "aria-label": say("Scores by hand"), tabindex: 0 };
  return h(
    "div",
    { class: "panel pad-sheet", "--players": names.length },
    h("div", props, figureTable(null, columns, rows, "score-sheet")),
    hands.some(({ totals }) => !totals) && muted(say("Hands after the winning one do not count.")),
  );
}

/** @param {Pad} pad */
const padLine = ({ at, hands, preset, rules }) =>
  [
    shortDate({ at }),
    PRESETS[preset].title,
    say("To {target}", { target: rules.target }),
    handCount(hands.length),
  ].join(" · ");

/** @param {Pad} pad @param {Pad[]} pads @param {(path: string, body: object) => Promise<void>} change */
function openPadMenu(pad, pads, change) {
  const [problem, boxes] = [problemLine(), nameBoxes(pad.names, pad.rules.partners)];
  const rename = attempt(problem, async () => {
    await change("names", { names: boxes.names() });
    dialog.close();
  });
  async function remove() {
    if (!(await confirmed(say("Delete this score pad?"), padLine(pad), say("Delete"), say("Keep")))) return;
    await request("DELETE", `pads/${pad.id}`);
    replaceScreen(location.hash === "#/pad" ? "#/pad/" : "#/pad");
  }
  const others = pads
    .filter(({ id }) => id !== pad.id)
    .map((other) => tileTo(`#/pad/${other.id}`, "resume", caption(listed(other.names), padLine(other))));
  const dialog = openDialog(say("Menu"), [
    linkButton(say("New score pad"), "#/pad/new", "wide"),
    h(
      "details",
      {},
      h("summary", {}, say("Change the names")),
      h("form", { onsubmit: rename }, boxes.fields, h("button", { class: "button wide" }, say("Save"))),
    ),
    others.length > 0 && stack(h("h3", {}, say("Other score pads")), others),
    problem,
    buttonsOver(problem)(say("Delete this score pad"), remove, "wide"),
  ]);
}

/** @type {Screen} */
export async function padScreen(root, [id = ""], signal) {
  /** @type {{pads: Pad[]}} */
  let { pads } = await request("GET", "pads");
  const opened = pads.find((pad) => pad.id === id) ?? pads[0];
  if (signal.aborted) return;
  if (id === "new" || !opened) return showPadForm(root, opened);
  const current = () => pads.find((pad) => pad.id === opened.id) ?? opened;
  const [body, bar] = [stack(), h("div", { class: "submit" })];

  /** @param {string} path @param {object} fields */
  async function change(path, fields) {
    try {
      ({ pads } = await request("POST", `pads/${opened.id}/${path}`, fields));
    } catch (error) {
      if (/** @type {{code?: string}} */ (error).code === "stale") ({ pads } = await request("GET", "pads"));
      throw error;
    } finally {
      draw();
    }
    announce(outcome(current()));
  }

  /** @param {number} hand */
  function enter(hand) {
    const of = current().hands.length;
    openEntry(current(), hand, (entered) => change("hands", { hand, of, ...entered }));
  }

  function draw() {
    const pad = current();
    const next = pad.hands.length + 1;
    fill(
      body,
      h(
        "div",
        { class: "panel stack" },
        h("div", { class: "pad-outcome" }, h("h2", {}, outcome(pad)), h("small", {}, padLine(pad))),
        totals(pad),
      ),
      pad.hands.length > 0 && sheet(pad, enter),
    );
    fill(
      bar,
      pad.winners.length
        ? linkButton(say("New score pad"), "#/pad/new", "primary wide")
        : button(say("Score hand {number}", { number: next }), () => enter(next), "primary wide"),
    );
  }

  draw();
  showPage(root, say("Score pad"), stack(body, bar));
  const menu = iconButton(say("Menu"), icon("menu"), () => openPadMenu(current(), pads, change));
  root.querySelector(".page-head")?.append(menu);
  root.classList.add("pad");
}
