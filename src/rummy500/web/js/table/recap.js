// Moves as a list of turns: all of a hand's, or those that a player missed.

import { say } from "../language.js";
import { h } from "../ui/dom.js";
import { proseAbout } from "../ui/pictures.js";

/** @import { Table, View } from "../types.js" */

/** One list item for each turn, the oldest first. @param {Table} table @param {View["moves"]} moves */
export function turnItems(table, moves) {
  /** @type {{seat: number, deeds: string[]}[]} */
  const turns = [];
  for (const [seat, , deed] of moves) {
    if (turns.at(-1)?.seat !== seat) turns.push({ seat, deeds: [] });
    turns.at(-1)?.deeds.push(deed);
  }
  return turns.map(({ seat, deeds }) =>
    h(
      "li",
      {},
      deeds.flatMap((deed, i) => {
        const name = h("bdi", {}, table.seats[seat].name);
        return [...proseAbout(deed, i ? name : h("b", {}, name)), " "];
      }),
    ),
  );
}

/** What happened since a player's last turn. @param {Table} table @param {View["moves"]} moves */
export const recapList = (table, moves) =>
  moves.length
    ? h("ol", { class: "recap" }, turnItems(table, moves))
    : h("p", { class: "recap" }, say("Nobody has moved yet."));
