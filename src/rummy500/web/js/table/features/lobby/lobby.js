// A table of friends before the first deal.

import { rulesSummary } from "../../../help/rules.js";
import { say } from "../../../language.js";
import { confirmed } from "../../../ui/dialog.js";
import { h, refill, stack } from "../../../ui/dom.js";
import { replaceScreen } from "../../../ui/navigation.js";
import { buttonsOver, problemLine, showPage } from "../../../ui/page.js";
import { linkPanel } from "../../../ui/share.js";
import { lobbyOffer } from "../notices/offers.js";
import { nudge } from "../pace/nudge.js";
import { watchPanel } from "../watching/link.js";
import { seatingPanel } from "./seating.js";
import { shortStartSheet } from "./start.js";

/** @import { Table } from "../../../types.js" */
/** @import { Chat } from "../chat/chat.js" */
/** @import { Connection } from "../../../host.js" */

/** @param {Table} table */
function standingOf({ seats, seat, host, is_rematch, waiting }) {
  if (seats[seat].invited) return say("A seat is kept for you. You are dealt in only if you join.");
  const dealsItself = is_rematch && seats.some(({ invited }) => invited) && !seats.some(({ open }) => open);
  if (host === seat && dealsItself)
    return say("The game begins when everyone has joined. You need not wait for that.");
  if (host === seat) {
    const names = seats.filter(({ open, invited }) => !open && !invited).map(({ name }) => name);
    const blanks = { taken: names.length, seats: seats.length, names: names.join(", ") };
    return say("{taken} of {seats} seated: {names}", blanks);
  }
  if (waiting?.anyone_starts) return say("You need not wait for the host: anyone can start the game.");
  return dealsItself
    ? say("You have a seat. The game begins when everyone has joined, or the host starts it.")
    : say("You have a seat. The game begins when the host starts it.");
}

/** Those whom a rematch waits for, and who are not looking at it. @param {Table} table */
const unheardFrom = ({ seats }) =>
  [...seats.keys()].filter((seat) => seats[seat].invited && seats[seat].presence !== "connected");

/** @param {HTMLElement} root @param {Table} first @param {Connection} connection @param {Chat} chat */
export function showLobby(root, first, connection, chat) {
  let table = first;
  const [invite, rules] = [h("div", { class: "panel stack invite" }), h("div", { class: "panel stack" })];
  const lead = h("p", { class: "lead" }, say("Send this link, or let them scan the code."));
  const problem = problemLine();
  const seating = seatingPanel(connection, problem);
  const shortStart = shortStartSheet(connection);
  const standing = h("p", { class: "standing", role: "status" });
  const button = buttonsOver(problem);
  const begin = () => (table.short_start ? shortStart.open(table) : connection.ask("start"));
  const start = button(say("Start"), begin, "primary");
  const answers = h(
    "div",
    { class: "answers" },
    button(say("No thanks"), leave),
    button(say("Join the rematch"), () => connection.ask("accept"), "primary"),
  );
  const leaving = button(say("Leave this table"), askToLeave, "wide");
  async function askToLeave() {
    const text = table.closes
      ? say("The table closes for everyone.")
      : say("Your seat opens for someone else.");
    if (await confirmed(say("Leave this table?"), text, say("Leave"), say("Stay"))) await leave();
  }
  const watching = watchPanel(connection, true);
  const watchers = h("div", { class: "panel stack" }, h("b", {}, say("Watch link")), watching.element);
  const nudging = button(say("Nudge"), () => nudge(table, unheardFrom(table)), "wide");
  const submit = h("div", { class: "submit lobby-bar" }, problem, standing, start, answers);
  const panels = first.is_rematch ? [seating.element, nudging, invite] : [invite, seating.element];
  showPage(
    root,
    first.is_rematch ? say("Rematch") : say("Play with friends"),
    stack(panels, lobbyOffer(Boolean(first.pace?.days)), rules, watchers, leaving, submit),
  );
  root.querySelector(".page-head")?.append(chat.button);

  async function leave() {
    await connection.ask("resign");
    replaceScreen("#/");
  }

  /** @param {Table} next */
  function draw(next) {
    table = next;
    shortStart.draw(table);
    if (table.status !== "lobby") return;
    const { invited } = table.seats[table.seat];
    refill(invite, [table.invite], () => table.invite && linkPanel(say("Invite link"), table.invite, lead));
    invite.hidden = !table.invite || (table.is_rematch && !table.seats.some(({ open }) => open));
    refill(rules, [table.hints], () => rulesSummary(table, table.hints ? [say("Hints are allowed.")] : []));
    seating.draw(table);
    watching.draw(table);
    const text = standingOf(table);
    refill(standing, text, () => text);
    start.hidden = invited || !(table.host === table.seat || table.waiting?.anyone_starts);
    nudging.hidden = invited || !unheardFrom(table).length;
    [answers.hidden, leaving.hidden] = [!invited, invited];
  }

  return draw;
}
