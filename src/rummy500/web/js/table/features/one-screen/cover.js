// Around one screen: what lies in the hand's place between turns. The host sends no hand meanwhile.

import { cardBack } from "../../../art/index.js";
import { around, say } from "../../../language.js";
import { ask, openDialog } from "../../../ui/dialog.js";
import { h, refill, setClasses } from "../../../ui/dom.js";
import { fanned } from "../../../ui/pictures.js";
import { scrollCues } from "../../../ui/scrolling.js";
import { spendTap } from "../../../ui/taps.js";
import { recapList } from "../../recap.js";
import { avatar } from "../../zones/seats.js";

/** @import { Dealt } from "../../../types.js" */
/** @import { Connection } from "../../../host.js" */
/** @import { TableState } from "../../state.js" */

const BACKS_DRAWN = 5;
/** As in cover.css. No tap lasts this long, so none that was meant for the last turn shows the next hand. */
const HOLD_MS = 500;
/** With more moves to tell, a phone gives them the fan's room. */
const FEW_MOVES = 4;

/**
 * The messages to show for `next`. A person's last card lands before the table turns to whoever follows.
 * @param {Dealt} last @param {Dealt} next @returns {Dealt[]}
 */
export function inSteps(last, next) {
  if (last.cover || !next.cover || !next.event || next.seat === last.seat) return [next];
  return [
    { ...next, seat: last.seat, call: null, cover: { ...next.cover, ready: false, step: "landing" } },
    { ...next, event: null, cover: { ...next.cover, step: "turning" } },
  ];
}

/** The table as the host would send it, for covering a hand without waiting for the host. @param {Dealt} table @returns {Dealt} */
export const covered = (table) => ({
  ...table,
  ...{ event: null, options: null, call: null, order: [], cover: { ready: true, missed: [], callers: [] } },
  view: { ...table.view, hand: [], held_melds: [], held_points: 0 },
});

/** Null if nobody does after all. @param {Dealt} table @param {number[]} seats @returns {Promise<number | null>} */
export async function whoCalls(table, seats) {
  if (seats.length === 1) return seats[0];
  return ask((answer) => {
    const buttons = seats.map((seat) =>
      h(
        "button",
        { class: "tile", "aria-label": table.seats[seat].name, onclick: () => answer(seat) },
        avatar(table, seat),
        h("bdi", {}, table.seats[seat].name),
      ),
    );
    return openDialog(say("Who calls “Rummy!”?"), h("div", { class: "menu callers" }, buttons), {
      kind: "small",
    });
  });
}

/** @param {Dealt} table */
function fan(table) {
  const count = Math.min(BACKS_DRAWN, table.view.hand_sizes[table.seat]);
  const backs = fanned(Array.from({ length: count }, () => cardBack()));
  return h("div", { class: "cover-fan", "aria-hidden": true }, backs, avatar(table, table.seat));
}

/** @param {Dealt} table @param {NonNullable<Dealt["cover"]>} cover */
function words(table, { ready, missed }) {
  // Translators: a heading, over what happened since that person's last turn.
  const title = ready ? say("{name}’s turn") : say("{name} is next");
  const heading = h("h2", {}, around(title, { name: h("bdi", {}, table.seats[table.seat].name) }));
  if (!ready) return h("div", { class: "cover-words" }, heading);
  const list = recapList(table, missed);
  const props = { id: "missed", role: "group", "aria-label": say("Since your last turn"), tabindex: 0 };
  const area = h("div", props, list);
  const { cues, reveal } = scrollCues(area, list);
  requestAnimationFrame(() => reveal(list.lastElementChild, null));
  return h("div", { class: "cover-words" }, heading, h("div", { class: "cover-list" }, area, cues));
}

/** @param {TableState} state @param {Connection} connection */
export function coverZone(state, connection) {
  const element = h("div", { class: "cover" });
  const button = h("button", {
    class: "button primary call show",
    "aria-describedby": "missed",
    // A key or a screen reader presses it on purpose.
    onclick: ({ detail }) => detail || show(),
    oncontextmenu: (event) => event.preventDefault(),
    onpointerdown() {
      button.classList.add("held");
      timer = setTimeout(show, HOLD_MS);
    },
    onpointerup: letGo,
    onpointerleave: letGo,
    onpointercancel: letGo,
  });
  let timer = 0;

  function letGo() {
    clearTimeout(timer);
    button.classList.remove("held");
  }

  async function show() {
    letGo();
    if (!button.isConnected) return;
    spendTap();
    await connection.ask("show", { after: state.table.number }).catch(state.refuse);
  }

  function draw() {
    const { table } = state;
    const { cover, seat } = table;
    const isWanted = cover && table.status === "playing" && !table.result;
    const isLanding = cover?.step === "landing";
    const { name } = table.seats[seat];
    element.hidden = !isWanted;
    setClasses(element, {
      ready: cover?.ready,
      landing: isLanding,
      wordy: Number(cover?.missed.length) > FEW_MOVES,
    });
    const facts = isWanted && [seat, name, isLanding, cover.ready, cover.missed, table.view.hand_sizes[seat]];
    refill(element, facts, () => (isWanted ? [fan(table), !isLanding && words(table, cover)] : null));
    // Translators: the button that uncovers it. Start with the verb.
    refill(button, name, () =>
      h("span", {}, around(say("Hold to show {name}’s hand"), { name: h("bdi", {}, name) })),
    );
  }

  return { element, button, draw };
}
