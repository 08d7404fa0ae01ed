import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { checkDeal, rememberFingerprint } from "../../src/rummy500/web/js/fingerprints.js";
import { sha256 } from "../../src/rummy500/web/js/sha256.js";

const nodes = (text) => createHash("sha256").update(text).digest("hex");
const dealOf = (...deck) => ({ deck, salt: "5a17", fingerprint: nodes(`5a17 ${deck.join(" ")}`) });

test("SHA-256 agrees with Node's at every length up to that of two decks", () => {
  for (let length = 0; length < 400; length++) {
    const text = "é7H JK ".repeat(60).slice(0, length);
    assert.equal(sha256(text), nodes(text));
  }
});

test("a deal is held to the first fingerprint shown, where the browser can keep it", () => {
  const [dealt, swapped] = [dealOf("AS", "7H"), dealOf("7H", "AS")];
  rememberFingerprint("game", 1, dealt.fingerprint);
  assert.equal(checkDeal("game", 1, dealt), "fits");
  assert.equal(checkDeal("game", 1, { ...dealt, deck: swapped.deck }), "wrong");

  const stored = new Map();
  globalThis.localStorage = {
    getItem: (key) => stored.get(key),
    setItem: (key, value) => stored.set(key, value),
  };
  for (const { fingerprint } of [dealt, swapped]) rememberFingerprint("game", 1, fingerprint);
  assert.equal(checkDeal("game", 1, dealt), "seen");
  assert.equal(checkDeal("game", 1, swapped), "changed");
  assert.equal(checkDeal("game", 2, swapped), "fits");
});
