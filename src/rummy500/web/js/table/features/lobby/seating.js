// The lobby's seats: who sits where, the sides that it makes, and the host's means to change it.

import { say } from "../../../language.js";
import { levelChoices } from "../../../modes.js";
import { confirmed } from "../../../ui/dialog.js";
import { button, h, refill } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { announce } from "../../../ui/notices.js";
import { attempt, caption, select } from "../../../ui/page.js";
import { roleOf } from "../../words.js";
import { avatar } from "../../zones/seats.js";

/** @import { Table } from "../../../types.js" */
/** @import { Connection } from "../../../host.js" */

/** @param {Table} table @param {number} seat */
function titleOf(table, seat) {
  const { open, name } = table.seats[seat];
  return open ? say("Open seat") : seat === table.seat ? say("{name} (you)", { name }) : name;
}

/** @param {Table} table @param {number} seat */
function lineOf(table, seat) {
  const { open, invited, declined_by } = table.seats[seat];
  // Translators: of a rematch.
  if (declined_by) return say("{name} declined", { name: declined_by });
  return open ? say("Waiting for a friend") : invited ? say("Has not answered yet") : roleOf(table, seat);
}

/** @param {Table} table */
function sides(table) {
  /** @param {number} first */
  const side = (first) =>
    h(
      "ul",
      {},
      [first, first + 2].map((seat) =>
        h("li", { class: table.seats[seat].open ? "muted" : null }, h("bdi", {}, titleOf(table, seat))),
      ),
    );
  return h(
    "div",
    { class: "sides", role: "group", "aria-label": say("Sides") },
    side(0),
    // Translators: stands between two pairs of partners.
    h("small", {}, say("against")),
    side(1),
  );
}

/** @param {Connection} connection @param {HTMLElement} problem */
export function seatingPanel(connection, problem) {
  /** @type {Table} */
  let table;
  /** The seat that is to be swapped. @type {number | null} */
  let picked = null;
  let order = "";
  const [rows, partners] = [h("div"), h("div")];
  const advice = h("small", { class: "muted" });
  /** @param {string} type @param {object} [fields] */
  const send = (type, fields) => attempt(problem, () => connection.ask(type, fields))(undefined);
  const shuffle = button(say("Shuffle seats"), () => send("shuffle"));
  const tools = h("div", { class: "field seating-tools" }, advice, shuffle);
  const element = h("div", { class: "panel" }, rows, partners, tools);
  element.addEventListener("keydown", ({ key }) => key === "Escape" && picked !== null && pick(picked));

  /** @param {number} seat */
  function pick(seat) {
    if (picked !== null && picked !== seat) send("swap", { seat: picked, other: seat });
    picked = picked === null ? seat : null;
    draw(table);
    if (picked !== null) announce(advice.textContent ?? "");
  }

  /** @param {number} seat */
  async function remove(seat) {
    const { name, occupant, invited } = table.seats[seat];
    const text = invited
      ? say("The seat that is kept for {name} opens for someone else.", { name })
      : say("{name} will not be able to sit at this table again.", { name });
    if (await confirmed(say("Remove this guest?"), text, say("Remove"), say("Keep")))
      await send("seat", { seat, occupant, level: null });
  }

  /** @param {number} seat */
  function control(seat) {
    const { open, level, name, invited, occupant } = table.seats[seat];
    if (seat === table.seat || (seat === table.maker && !invited)) return null;
    const id = `seat-${seat}`;
    if (!open && !level) {
      const label = say("Remove {name}", { name });
      return button(say("Remove"), () => remove(seat), "", { id, "aria-label": label });
    }
    const menu = select([["", say("A friend")], ...levelChoices()], level ?? "", (choice) =>
      send("seat", { seat, occupant, level: choice || null }),
    );
    return Object.assign(menu, { id, ariaLabel: say("Player {number}", { number: seat + 1 }) });
  }

  /** @param {number} seat @param {boolean} isHost */
  function row(seat, isHost) {
    const [title, line] = [titleOf(table, seat), lineOf(table, seat)];
    const { open, declined_by } = table.seats[seat];
    const isSaidByMenu = isHost && open && !declined_by;
    const words = caption(h("bdi", {}, title), !isSaidByMenu && line);
    const props = {
      id: `move-${seat}`,
      class: "sitter",
      "aria-label": say("Move seat {number}: {name}. {state}", {
        number: seat + 1,
        name: title,
        state: line,
      }),
      "aria-pressed": picked === seat,
      onclick: () => pick(seat),
    };
    const sitter = isHost
      ? h("button", props, icon("sort"), avatar(table, seat), words)
      : h("div", { class: "sitter" }, avatar(table, seat), words);
    return h("div", { class: `field lobby-seat${open ? " open" : ""}` }, sitter, isHost && control(seat));
  }

  /** @param {Table} next */
  function draw(next) {
    table = next;
    const isHost = table.host === table.seat;
    const titles = table.seats.map((_, seat) => titleOf(table, seat));
    if (order !== titles.join(", ")) {
      if (order) announce(say("The seats are now: {names}.", { names: titles.join(", ") }));
      [order, picked] = [titles.join(", "), null];
    }
    refill(rows, [table.seats, table.seat, table.host, picked], () =>
      titles.map((_, seat) => row(seat, isHost)),
    );
    refill(partners, titles, () => table.rules.partners && sides(table));
    tools.hidden = !isHost;
    advice.textContent =
      picked === null ? say("Tap two seats to swap them.") : say("Now tap the seat to swap with.");
  }

  return { element, draw };
}
