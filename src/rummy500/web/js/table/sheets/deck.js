// The deck's fingerprint, and after the hand the means to check it.

import { checkDeal, lineOf } from "../../fingerprints.js";
import { say } from "../../language.js";
import { modeOf } from "../../modes.js";
import { openDialog } from "../../ui/dialog.js";
import { h, p } from "../../ui/dom.js";
import { cardStrip } from "../../ui/pictures.js";
import { copyButton } from "../../ui/share.js";

/** @import { Deal } from "../../fingerprints.js" */
/** @import { Dealt } from "../../types.js" */

const FINDINGS = {
  seen: say("Checked: the deck and salt give the fingerprint that this device was shown during the hand."),
  fits: say(
    "Checked: the deck and salt give this fingerprint. Compare it with the one shown during the hand.",
  ),
  changed: say("This is not the fingerprint that this device was shown during the hand."),
  wrong: say("The deck and salt do not give this fingerprint."),
  none: say("This record does not have both a salt and a fingerprint, so there is nothing to check."),
};

/** @param {string} game @param {number} hand @param {Deal} deal */
function proof(game, hand, deal) {
  const finding = checkDeal(game, hand, deal);
  const tone = { seen: "gain", fits: "gain", changed: "problem", wrong: "problem", none: "" }[finding];
  const box = h(
    "textarea",
    { readonly: true, rows: 4, "aria-label": say("The salt and the deck") },
    lineOf(deal),
  );
  const shown = [
    h("p", { class: tone }, FINDINGS[finding]),
    h("h3", {}, say("The deck, top card first")),
    h("div", { class: "whole-deck" }, cardStrip(deal.deck)),
  ];
  if (finding === "none") return shown;
  return [
    ...shown,
    h("h3", {}, say("Salt")),
    p(h("code", {}, deal.salt)),
    p(say("To check it yourself, put this line into any SHA-256 tool. The answer is the fingerprint.")),
    h("div", { class: "link-row" }, box, copyButton(box)),
  ];
}

/** @param {Dealt} table */
export function openDeck(table) {
  const { view, result } = table;
  const deal = { deck: result?.deck ?? [], salt: result?.salt ?? null, fingerprint: view.fingerprint };
  openDeal(table.id, table, view.hand_number, deal);
}

/** @param {string} id @param {{mode: string} | null} game null for a file @param {number} hand @param {Deal} deal with no deck while the hand goes on */
export function openDeal(id, game, hand, deal) {
  const { guided, dated, resumed } = game ? modeOf(game) : { guided: false, dated: false, resumed: false };
  openDialog(say("Check the deal"), [
    deal.fingerprint &&
      p(
        say("The deck for hand {number} was fixed before the first move. This is its fingerprint:", {
          number: hand,
        }),
      ),
    deal.fingerprint && h("p", { class: "note" }, h("code", {}, deal.fingerprint)),
    ...(deal.deck.length
      ? proof(id, hand, deal)
      : [p(say("When the hand ends, the whole deck and its random salt appear here."))]),
    game &&
      !deal.deck.length &&
      !resumed &&
      hand > 1 &&
      p(h("a", { href: `#/record/${id}/${hand - 1}` }, say("The replay has the decks of earlier hands."))),
    h("h3", {}, say("What it proves")),
    p(
      say(
        "If the deck and salt match the fingerprint you saw at the start, no card was moved or swapped during the hand.",
      ),
    ),
    h("h3", {}, say("What it does not")),
    p(
      say(
        "It cannot show that the shuffle was random, or that nobody looked at the cards. For that you rely on the game's open source code and on whoever runs it.",
      ),
      " ",
      guided && say("This practice hand is arranged on purpose."),
      resumed && say("This is the deck of the hand that you are trying again."),
      dated && say("The daily's decks follow from the date, so anyone could work them out."),
    ),
  ]);
}
