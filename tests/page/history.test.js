import assert from "node:assert/strict";
import { test } from "node:test";
import { keptApart } from "../../src/rummy500/web/js/history/chart.js";
import { ending } from "../../src/rummy500/web/js/history/narration.js";

test("a replay's ending never lists “You” among names", () => {
  const told = (winners, resigned = []) => {
    const hand = { ending: "stock", by: 1, winners };
    const seats = { players: ["You", "Ada", "Cleo", "Dev"], unnamed: [true, false, false, false] };
    return ending({ ...seats, hands: [hand], resigned }, hand)
      .replace("The stock ran out.", "")
      .trim();
  };
  assert.equal(told([]), "");
  assert.equal(told([0]), "You won the game.");
  assert.equal(told([0, 2]), "You won the game with Cleo.");
  assert.equal(told([1, 3], [0, 2]), "You resigned. Cleo resigned. Ada and Dev won the game.");
});

test("numbered dots that would overlap move apart, and the others stay", () => {
  const places = [90, 50, 52, 51].map((x) => ({ x, y: 95 }));
  assert.deepEqual(keptApart(places), [95, 65, 80, 95]);
});
