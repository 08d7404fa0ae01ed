import assert from "node:assert/strict";
import { test } from "node:test";
import { inOrder, isGrouped, sorted, withNewcomers } from "../../src/rummy500/web/js/table/sorting.js";

const cards = (text) => text.split(" ");

test("suits alternate in colour, and jokers come last", () => {
  assert.deepEqual(sorted(cards("JK 5D 2H 9S 3S"), "suit"), cards("2H 3S 9S 5D JK"));
  assert.deepEqual(sorted(cards("JK 5D 2H 9S 5S"), "rank"), cards("2H 5S 5D 9S JK"));
});

test("an ace sits where the hand leans", () => {
  assert.deepEqual(sorted(cards("AS KS QS 2S"), "suit"), cards("2S QS KS AS"));
  assert.deepEqual(sorted(cards("3S KS AS 2S"), "suit"), cards("AS 2S 3S KS"));
});

test("a new card joins its kin in a tidy hand, and the end of any other", () => {
  const [tidy, own] = [cards("2H 9H 3S 9S"), cards("2H 3S 9H 9S")];
  assert.deepEqual([isGrouped(tidy, "suit"), isGrouped(own, "suit")], [true, false]);
  assert.deepEqual(withNewcomers(tidy, ["5H"], tidy, "suit"), cards("2H 5H 9H 3S 9S"));
  assert.deepEqual(withNewcomers(own, ["5H"], own, "suit"), cards("2H 3S 9H 9S 5H"));
});

test("an order places each twin once, and passes over cards that have left", () => {
  assert.deepEqual(inOrder(cards("7H 7H 2C"), cards("2C KD 7H")), { placed: cards("2C 7H"), rest: ["7H"] });
});
