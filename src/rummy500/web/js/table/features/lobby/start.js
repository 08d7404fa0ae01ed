// Starting while seats are still empty.

import { listed, say, sayCount } from "../../../language.js";
import { levelChoices } from "../../../modes.js";
import { openDialog } from "../../../ui/dialog.js";
import { h, p, refill } from "../../../ui/dom.js";
import { buttonsOver, field, problemLine, select } from "../../../ui/page.js";

/** @import { Table } from "../../../types.js" */
/** @import { Connection } from "../../../host.js" */

/** It follows the table while it is open, since people come and go. @param {Connection} connection */
export function shortStartSheet(connection) {
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const [words, without, problem] = [h("div", { class: "stack" }), h("div"), problemLine()];
  const level = select(levelChoices(), "medium", () => {});
  /** @param {string} id @param {string} title @param {() => object} fields */
  const button = (id, title, fields) =>
    buttonsOver(problem)(title, () => connection.ask("start", fields()), "primary wide", { id });
  const computers = h(
    "div",
    {},
    field(say("Computers in the empty seats"), level),
    button("with-computers", say("Start with computers"), () => ({ level: level.value })),
  );

  /** @param {Table} table */
  function draw({ short_start, seats }) {
    if (!short_start) return dialog?.close();
    const { players } = short_start;
    const silent = seats.filter(({ invited }) => invited).map(({ name }) => name);
    refill(words, [short_start, silent], () => [
      silent.length > 0 &&
        p(
          sayCount(
            "{names} has not answered, and will not be dealt in.",
            "{names} have not answered, and will not be dealt in.",
            { count: silent.length, names: listed(silent) },
          ),
        ),
      p(short_start.words),
    ]);
    refill(without, players, () =>
      players
        ? button("without", say("Start with {players} players", { players }), () => ({ players }))
        : null,
    );
    without.hidden = !players;
    computers.querySelector("button")?.classList.toggle("primary", !players);
  }

  /** @param {Table} table */
  function open(table) {
    draw(table);
    dialog = openDialog(say("Start with those who came?"), [words, without, computers, problem], {
      kind: "small",
    });
  }

  return { open, draw };
}
