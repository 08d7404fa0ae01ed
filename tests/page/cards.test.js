import assert from "node:assert/strict";
import { test } from "node:test";
import { keysOf, nameOf, useCardWords } from "../../src/rummy500/web/js/cards.js";
import { spoken } from "../../src/rummy500/web/js/ui/pictures.js";

useCardWords({ TH: ["10 of hearts"], KC: ["king of clubs"], JK: ["joker"], Q: ["queen"] });

test("a joker is named with what it stands for", () => {
  assert.deepEqual(["JK", "JK=KC", "JK=Q"].map(nameOf), [
    "Joker",
    "Joker as King of clubs",
    "Joker as Queen",
  ]);
});

test("a screen reader hears the cards of a sentence by name", () => {
  assert.equal(spoken("Take the 10♥, not the K♣."), "Take the 10 of hearts, not the King of clubs.");
});

test("twins get keys of their own", () => {
  assert.deepEqual(keysOf(["7H", "8H", "7H"]), ["7H#0", "8H#0", "7H#1"]);
});
