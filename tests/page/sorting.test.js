import assert from "node:assert/strict";
import { test } from "node:test";
import {
  byMelds,
  gapsIn,
  inOrder,
  isGrouped,
  sorted,
  withNewcomers,
} from "../../src/rummy500/web/js/table/input/sorting.js";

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

test("melds come first, and the other cards keep their order", () => {
  const [hand, melds] = [cards("9S 7H 2S 7D KH 7C 7H"), [cards("7H 7D 7C")]];
  assert.deepEqual(byMelds(hand, melds), cards("7H 7D 7C 2S 9S 7H KH"));
  assert.deepEqual(byMelds(hand, melds, cards("KH 2S 7H 9S")), cards("7H 7D 7C KH 2S 7H 9S"));
});

test("a gap stands at each end of a meld that lies together", () => {
  const melds = [cards("7H 7D 7C"), cards("2S 3S 4S")];
  assert.deepEqual(gapsIn(cards("7H 7D 7C 2S 3S 4S"), melds), [3]);
  assert.deepEqual(gapsIn(cards("2S 7C 7H 7D 3S 4S"), melds), [1, 4]);
});
