// A table of friends before the first deal.

import { rulesSummary } from "../help/rules.js";
import { say } from "../language.js";
import { levelChoices } from "../modes.js";
import { confirmed } from "../ui/dialog.js";
import { h, refill } from "../ui/dom.js";
import { replaceScreen } from "../ui/navigation.js";
import { attempt, problemLine, select, showPage } from "../ui/page.js";
import { linkPanel } from "../ui/share.js";
import { roleOf } from "./words.js";
import { avatar } from "./zones/seats.js";

/** @import { Table } from "../types.js" */
/** @import { Chat } from "./chat.js" */
/** @import { Connection } from "../host.js" */

/** @param {HTMLElement} root @param {Connection} connection @param {Chat} chat @returns {(table: Table) => void} */
export function showLobby(root, connection, chat) {
  const [invite, seats] = [h("div", { class: "panel stack" }), h("div", { class: "panel" })];
  const rules = h("div", { class: "panel stack" });
  const problem = problemLine();
  const standing = h("p", { class: "standing", role: "status" });
  const onclick = attempt(problem, () => connection.ask("start"));
  const start = h("button", { class: "button primary wide", onclick }, say("Start"));
  const submit = h("div", { class: "submit" }, problem, standing, start);
  const leaving = h("div");
  showPage(
    root,
    say("Play with friends"),
    h("div", { class: "stack" }, invite, seats, rules, submit, leaving),
  );
  root.querySelector(".page-head")?.append(chat.button);

  /** @param {number} seat @param {string | null} level */
  const reseat = (seat, level) => attempt(problem, () => connection.ask("seat", { seat, level }))(undefined);

  /** @param {number} seat @param {string} name */
  async function remove(seat, name) {
    const text = say("{name} will not be able to sit at this table again.", { name });
    if (await confirmed(say("Remove this guest?"), text, say("Remove"), say("Keep")))
      await reseat(seat, null);
  }

  /** @param {Table} table @param {number} seat */
  function control(table, seat) {
    const { open, level, name } = table.seats[seat];
    if (table.host !== table.seat || seat === table.seat || seat === 0) return null;
    const id = `seat-${seat}`;
    if (!open && !level) {
      return h(
        "button",
        {
          id,
          class: "button",
          "aria-label": say("Remove {name}", { name }),
          onclick: () => remove(seat, name),
        },
        say("Remove"),
      );
    }
    const menu = select([["", say("A friend")], ...levelChoices()], level ?? "", (choice) =>
      reseat(seat, choice || null),
    );
    return Object.assign(menu, { id, ariaLabel: say("Player {number}", { number: seat + 1 }) });
  }

  /** @param {Table} table @param {number} seat */
  function seatRow(table, seat) {
    const { open, name } = table.seats[seat];
    const title = open ? say("Open seat") : seat === table.seat ? say("{name} (you)", { name }) : name;
    const line = open ? say("Waiting for a friend") : roleOf(table, seat);
    const caption = h("div", { class: "caption" }, h("b", {}, h("bdi", {}, title)), h("small", {}, line));
    return h("div", { class: "field lobby-seat" }, avatar(table, seat), caption, control(table, seat));
  }

  /** @param {boolean} closes */
  async function leave(closes) {
    const text = closes ? say("The table closes for everyone.") : say("Your seat opens for someone else.");
    if (!(await confirmed(say("Leave this table?"), text, say("Leave"), say("Stay")))) return;
    await connection.ask("resign");
    replaceScreen("#/");
  }

  return (table) => {
    const isHost = table.host === table.seat;
    refill(invite, [table.invite], () => [
      table.invite && h("p", { class: "lead" }, say("Send this link, or let them scan the code.")),
      table.invite && linkPanel(say("Invite link"), table.invite),
    ]);
    invite.hidden = !table.invite;
    refill(rules, [table.hints], () => rulesSummary(table, table.hints ? [say("Hints are allowed.")] : []));
    refill(seats, [table.seats, table.host], () => table.seats.map((_, seat) => seatRow(table, seat)));
    const seated = table.seats.filter(({ open }) => !open).map(({ name }) => name);
    const count = say("{taken} of {seats} seated: {names}", {
      taken: seated.length,
      seats: table.seats.length,
      names: seated.join(", "),
    });
    const mayStart = isHost || Boolean(table.waiting?.anyone_starts);
    const asGuest = mayStart
      ? say("You need not wait for the host: anyone can start the game.")
      : say("You have a seat. The game begins when the host starts it.");
    const text = isHost ? count : asGuest;
    refill(standing, text, () => text);
    start.hidden = !mayStart;
    refill(leaving, table.seat, () =>
      h(
        "button",
        { class: "button wide", onclick: attempt(problem, () => leave(table.seat === 0)) },
        say("Leave this table"),
      ),
    );
  };
}
