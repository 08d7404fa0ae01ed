// The deck's fingerprint, and after the hand the means to check it.

import { modeOf } from "../../modes.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { cardStrip } from "../../ui/pictures.js";
import { copyButton } from "../../ui/share.js";

/** @import { Dealt, Result } from "../../types.js" */

/** @param {Result} result */
function proof({ salt, deck }) {
  const box = h(
    "textarea",
    { readonly: true, rows: 4, "aria-label": "The salt and the deck" },
    [salt, ...deck].join(" "),
  );
  return [
    h("h3", {}, "The deck, top card first"),
    h("div", { class: "whole-deck" }, cardStrip(deck)),
    h("h3", {}, "Salt"),
    h("p", {}, h("code", {}, salt)),
    h("p", {}, "Put this line into any SHA-256 tool. The answer is the fingerprint."),
    h("div", { class: "link-row" }, box, copyButton(box)),
  ];
}

/** @param {Dealt} table */
export function openDeck(table) {
  const { view, result } = table;
  const { guided, dated } = modeOf(table);
  openDialog("Check the deal", [
    h(
      "p",
      {},
      `The deck for hand ${view.hand_number} was fixed before the first move. This is its fingerprint:`,
    ),
    h("p", { class: "note" }, h("code", {}, view.fingerprint)),
    ...(result
      ? proof(result)
      : [h("p", {}, "When the hand ends, the whole deck and its random salt appear here.")]),
    h("h3", {}, "What it proves"),
    h(
      "p",
      {},
      "If the deck and salt match the fingerprint you saw at the start, no card was moved or swapped during the hand.",
    ),
    h("h3", {}, "What it does not"),
    h(
      "p",
      {},
      "It cannot show that the shuffle was random, or that nobody looked at the cards. ",
      "For that you rely on the game's open source code and on whoever runs it. ",
      guided && "This practice hand is arranged on purpose.",
      dated && "The daily's decks follow from the date, so anyone could work them out.",
    ),
  ]);
}
