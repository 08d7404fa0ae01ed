import assert from "node:assert/strict";
import { test } from "node:test";
import { cardCount, figure, signed } from "../../src/rummy500/web/js/numbers.js";

test("figures are whole, with a true minus sign and no signed zero", () => {
  assert.deepEqual([-15, -0.4, -0, 0.4, 12.6].map(figure), ["−15", "0", "0", "0", "13"]);
  assert.deepEqual([-15, -0.4, -0, 0.4, 12.6].map(signed), ["−15", "0", "0", "0", "+13"]);
});

test("only one of a thing is singular", () => {
  assert.deepEqual([0, 1, 2].map(cardCount), ["0 cards", "1 card", "2 cards"]);
});
