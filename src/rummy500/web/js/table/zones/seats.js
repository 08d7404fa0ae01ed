// The other players, clockwise from the player's left, and the player's own figures.

import { cardBack, characterHead } from "../../art/index.js";
import { nameOf } from "../../cards.js";
import { say, sayIn } from "../../language.js";
import { characterOf, modeOf } from "../../modes.js";
import { cardCount, figure, signed } from "../../numbers.js";
import { h, refill, setClasses, setProps } from "../../ui/dom.js";
import { cardStrip, chip } from "../../ui/pictures.js";
import { badgeOf, isFloating, roleOf, tagOf, who } from "../words.js";

/** @import { Dealt, Table } from "../../types.js" */
/** @import { TableState } from "../state.js" */

const DEALER = say("Dealer");
// Translators: a short label for the points that a player has put down.
const TABLE = sayIn("points", "Table");
const TOTAL = say("Total");
const BACKS_DRAWN = 9;
const CHIP_EMS = 2.45;
const CHIP_ROWS = 2;
const WATCHERS_CHIPS = 5;
/** Below this width, the fan of backs and the dealer's word would crowd out the name. */
const SNUG_EMS = 27;

/** Container queries would do, but Safari 15 has none and WebKit misjudges them when zoomed. @param {number} room @param {number} em */
const sizeClasses = (room, em) => ({
  tiny: room < 100,
  narrow: room < 160,
  middling: room >= 108,
  broad: room >= 160,
  full: room >= 290,
  snug: room < SNUG_EMS * em,
});

const dealerToken = () =>
  h("span", { class: "dealer", title: DEALER, "data-initial": [...DEALER][0] }, h("span", {}, DEALER));

/** @param {Table} table @param {number} seat */
export function avatar(table, seat) {
  const { presence } = table.seats[seat];
  const showsPresence = modeOf(table).friends && presence;
  const classes = `avatar seat-${seat}${showsPresence ? ` presence ${presence}` : ""}`;
  const character = characterOf(table.seats[seat]);
  return h("span", { class: classes, "data-tag": tagOf(table, seat) }, character && characterHead(character));
}

/** @param {Dealt} table @param {number} seat */
function describe(table, seat) {
  const { view } = table;
  const [total, known] = [view.totals[seat], view.known[seat].map(nameOf).join(", ")];
  const facts = [
    say("Player {name}", { name: who(table, seat) }),
    roleOf(table, seat),
    view.turn === seat && say("to play"),
    view.dealer === seat && say("dealer"),
    cardCount(view.hand_sizes[seat]),
    isFloating(table, seat) && say("floating"),
    say("{points} on the table", { points: view.table_points[seat] }),
    view.opening_missing[seat] && say("yet to open"),
    table.rules.partners ? say("side's total {total}", { total }) : say("total {total}", { total }),
    known && (table.face_up ? known : say("picked up {cards}", { cards: known })),
  ];
  return facts.filter(Boolean).join(", ");
}

/** @param {Dealt} table @param {number} seat @param {number} chipRoom */
function plate(table, seat, chipRoom) {
  const { view } = table;
  const [size, known] = [view.hand_sizes[seat], view.known[seat]];
  const shown = known.length > chipRoom ? known.slice(0, chipRoom - 1) : known;
  const badge = badgeOf(table, seat);
  const backs = Array.from({ length: Math.max(1, Math.min(size, BACKS_DRAWN)) }, () =>
    h("span", { class: "card" }, cardBack()),
  );
  return h(
    "span",
    { class: `plate seat-${seat}` },
    avatar(table, seat),
    h("span", { class: "name" }, h("bdi", {}, who(table, seat)), view.dealer === seat && dealerToken()),
    h("small", { class: "role" }, roleOf(table, seat)),
    h(
      "span",
      { class: `holding${size ? "" : " out"}${size && size < 3 ? " few" : ""}` },
      h("span", { class: "backs", "data-anchor": `seat-${seat}` }, backs),
      h("b", {}, size),
    ),
    h("span", { class: "down" }, h("small", {}, TABLE), h("b", {}, signed(view.table_points[seat]))),
    h("span", { class: "total" }, h("small", {}, TOTAL), h("b", {}, figure(view.totals[seat]))),
    badge && h("span", { class: "badge" }, badge),
    known.length > 0 && table.face_up && h("span", { class: "known" }, cardStrip(known)),
    known.length > 0 &&
      !table.face_up &&
      h(
        "span",
        { class: "known" },
        h("small", {}, say("Picked up")),
        shown.map(chip),
        shown.length < known.length && h("b", {}, `+${known.length - shown.length}`),
      ),
  );
}

/** @param {TableState} state @param {(seat: number) => void} open */
export function seatsZone(state, open) {
  const players = state.table.seats.length;
  /** Around one screen the table turns with each person. @param {number} index */
  const seatAt = (index) => (state.table.seat + 1 + index) % players;
  const buttons = Array.from({ length: players - Number(state.table.seat >= 0) }, (_, index) =>
    h("button", { class: "seat", onclick: () => open(seatAt(index)) }),
  );
  const wing = players <= 4 ? 0 : players <= 6 ? 1 : 2;
  const abreast =
    buttons.length > 4 ? Math.ceil(buttons.length / 2) : buttons.length > 3 ? 2 : buttons.length;
  const rows = [
    wing > 0 && h("div", { class: "seats left" }, buttons.slice(0, wing)),
    h("div", { class: "seats top" }, buttons.slice(wing, buttons.length - wing)),
    wing > 0 && h("div", { class: "seats right" }, buttons.slice(-wing)),
  ];

  function draw() {
    const { table } = state;
    buttons.forEach((button, index) => {
      const seat = seatAt(index);
      const room = button.clientWidth;
      const em = Number.parseFloat(getComputedStyle(button).fontSize);
      const inARow = Math.max(2, Math.floor((room - 8) / (CHIP_EMS * em)));
      const chipRoom = table.seat < 0 ? Math.min(inARow, WATCHERS_CHIPS) : inARow * CHIP_ROWS;
      const label = describe(table, seat);
      refill(button, [label, chipRoom, table.face_up], () => plate(table, seat, chipRoom));
      setProps(button, {
        "aria-label": label,
        "--room": `${room}px`,
        "--letters": [...who(table, seat)].length,
        "--label-letters": TABLE.length + TOTAL.length,
      });
      setClasses(button, {
        ...sizeClasses(room, em),
        active: table.status === "playing" && table.view.turn === seat,
      });
    });
  }

  for (const button of buttons) setProps(button, { "--abreast": abreast });
  return { rows, buttons, draw, hasWings: wing > 0 };
}

/** @param {TableState} state */
export function ownZone(state) {
  const element = h("div", { class: "own-figures" });
  /** @param {string} title @param {string} value */
  const labelled = (title, value) => h("span", {}, h("small", {}, title), " ", h("b", {}, value));

  function draw() {
    const { view, seat, seats, rules, shared, cover } = state.table;
    const facts = {
      name: shared ? seats[seat].name : say("You"),
      deals: view.dealer === seat,
      down: view.table_points[seat],
      missing: view.turn === null ? 0 : view.opening_missing[seat],
      held: cover || seats[seat].veiled ? null : (view.held_points ?? null),
      size: view.hand_sizes[seat],
      total: view.totals[seat],
    };
    refill(element, facts, () => [
      h("span", { class: "name" }, h("bdi", {}, facts.name), facts.deals && dealerToken()),
      facts.held === null
        ? h("small", {}, cardCount(facts.size))
        : labelled(say("In hand"), signed(-facts.held)),
      facts.missing ? labelled(say("To open"), figure(facts.missing)) : labelled(TABLE, signed(facts.down)),
      labelled(rules.partners ? sayIn("partners", "Side") : say("Total"), figure(facts.total)),
    ]);
  }

  return { element, draw };
}
