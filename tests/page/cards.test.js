import assert from "node:assert/strict";
import { test } from "node:test";
import { keysOf, nameOf, signOf } from "../../src/rummy500/web/js/cards.js";
import { spoken } from "../../src/rummy500/web/js/ui/pictures.js";

test("cards are named and signed, a joker with what it stands for", () => {
  const cards = ["TH", "AS", "JK", "JK=QD", "JK=7"];
  assert.deepEqual(cards.map(nameOf), [
    "10 of hearts",
    "Ace of spades",
    "Joker",
    "Joker as Queen of diamonds",
    "Joker as 7",
  ]);
  assert.deepEqual(cards.map(signOf), ["10♥", "A♠", "joker", "joker as Q♦", "joker as 7"]);
});

test("a screen reader hears the cards of a sentence by name", () => {
  assert.equal(spoken("Take the 10♥, not the K♣."), "Take the 10 of hearts, not the King of clubs.");
});

test("twins get keys of their own", () => {
  assert.deepEqual(keysOf(["7H", "8H", "7H"]), ["7H#0", "8H#0", "7H#1"]);
});
