import { openHelp } from "../../help/help.js";
import { reviewAddress } from "../../history/source.js";
import { say } from "../../language.js";
import { openSettings } from "../../screens/settings.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { attempt, problemLine } from "../../ui/page.js";
import { openDeck } from "./deck.js";

/** @import { Dealt } from "../../types.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Connection } from "../../host.js" */
/** @import { TableState } from "../state.js" */

/** @param {Dealt} table @param {Connection} connection */
async function costOfResigning(table, connection) {
  if (table.shared) {
    const { name } = table.seats[table.seat];
    return say("Only {name} resigns. If the others can play on, a computer takes that seat.", { name });
  }
  const { counts } = await connection.ask("stakes");
  if (!counts) return say("It will not count in your statistics.");
  return table.date
    ? say("It counts as a loss, and this day will not count for your streak.")
    : say("It counts as a loss.");
}

/** @param {TableState} state @param {Connection} connection @param {() => void} openWatchLink */
export function openMenu(state, connection, openWatchLink) {
  const { table } = state;
  const problem = problemLine();
  /** @param {IconName} name @param {string} title @param {() => unknown} action */
  const item = (name, title, action) => {
    const onclick = () => {
      dialog.close();
      action();
    };
    return h("button", { class: "tile", onclick }, icon(name), title);
  };
  const resign = attempt(problem, async () => {
    const cost = await costOfResigning(table, connection);
    if (await confirmed(say("Resign this game?"), cost, say("Resign"), say("Keep playing")))
      await connection.ask("resign", { seat: table.seat });
    dialog.close();
  });
  const hasFinishedHand = !table.practice && (table.view.hand_number > 1 || table.result);
  const canResign = !table.practice && table.status === "playing" && !table.seats[table.seat].resigned;
  const dialog = openDialog(
    say("Menu"),
    h(
      "div",
      { class: "menu" },
      table.shared && !table.cover && item("hidden", say("Cover the hand"), state.cover),
      item("help", say("How to play"), () => openHelp(table)),
      item("learn", say("Rules at this table"), () => openHelp(table, "rules")),
      item("settings", say("Settings"), () => openSettings()),
      item("shield", say("Check the deal"), () => openDeck(table)),
      table.pace && !table.rematch && item("eye", say("Watch link"), openWatchLink),
      hasFinishedHand &&
        h(
          "a",
          { class: "tile", href: reviewAddress(table.id, table.shared ? table.seat : "") },
          icon("chart"),
          say("Review your play"),
        ),
      canResign && h("button", { class: "tile", onclick: resign }, icon("flag"), say("Resign")),
      problem,
    ),
    { kind: "small" },
  );
}
