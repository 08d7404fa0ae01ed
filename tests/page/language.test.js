import assert from "node:assert/strict";
import { test } from "node:test";
import {
  around,
  inWords,
  listed,
  listedAs,
  say,
  sayCount,
  sayIn,
  useLanguage,
} from "../../src/rummy500/web/js/language.js";

useLanguage(
  "fr",
  new Map([
    ["{count} card", ["{count} carte", "{count} cartes"]],
    ["queen\x04the {card}", ["la {card}"]],
    ["{The_card} fits.", ["{The_card} convient."]],
    ["{name} won.", ["{name} a gagné."]],
  ]),
);

test("the language chooses the plural", () => {
  const cards = [0, 1, 2, 1e6].map((count) => sayCount("{count} card", "{count} cards", { count }));
  assert.deepEqual(cards, ["0 carte", "1 carte", "2 cartes", "1000000 cartes"]);
  assert.equal(listed(["a", "b", "c"]), "a, b et c");
});

test("what is not translated stays English", () => {
  assert.equal(sayIn("verb", "Meld"), "Meld");
  assert.equal(sayCount("{count} go", "{count} goes", { count: 0 }), "0 goes");
});

test("a name stays as it was typed", () => {
  assert.equal(say("{name} won.", { name: "$& {name}" }), "$& {name} a gagné.");
  assert.deepEqual(inWords({ name: "{count} card", seat: null }), { name: "{count} card", seat: null });
});

test("a host's sentence is put together from its parts", () => {
  const card = { $say: ["queen\x04the {card}", null, { card: "Q♥" }] };
  assert.deepEqual(inWords([{ $say: ["{The_card} fits.", null, { the_card: card }] }]), ["La Q♥ convient."]);
});

test("a node takes its blank's place", () => {
  assert.deepEqual(around("See {link}, {other}", { link: 1 }), ["See ", 1, ", ", "{other}", ""]);
  assert.deepEqual(
    listedAs(["a", "b"], (name) => [name]),
    [["a"], " et ", ["b"]],
  );
});

test("a language tag that no date can be written in is passed over", async () => {
  const module = await import("../../src/rummy500/web/js/language.js?posix");
  Object.defineProperty(globalThis, "navigator", { value: { languages: ["en-US@posix", "en-GB"] } });
  module.useLanguage("en", new Map());
  assert.equal(module.locale, "en-GB");
});
