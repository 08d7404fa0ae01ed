import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { runInNewContext } from "node:vm";

const SOURCE = readFileSync(
  new URL("../../src/rummy500/web/js/notices/service-worker.js", import.meta.url),
  "utf8",
);

/** Gives the worker one event, and returns what it did. */
async function after(kind, event, addresses = []) {
  const [done, listeners] = [[], {}];
  const note = (name) => (first, second) =>
    done.push([name, first, second?.body, second?.tag].filter(Boolean));
  const tabs = addresses.map((url) => ({
    url,
    focus: note(`focus ${url}`),
    postMessage: ({ table }) => note("go")(table),
  }));
  const self = {
    location: { href: "https://cards.example/service-worker.js" },
    addEventListener: (name, listener) => Object.assign(listeners, { [name]: listener }),
    registration: { showNotification: note("show") },
    clients: { matchAll: async () => tabs, openWindow: note("open") },
  };
  runInNewContext(SOURCE, { self, URL });
  await new Promise((waitUntil) => listeners[kind]({ ...event, waitUntil }));
  return done;
}

const TAP = { notification: { tag: "abc", close() {} } };

test("a message becomes a notice for its table", async () => {
  const data = { json: () => ({ text: "It is your turn.", table: "abc" }) };
  assert.deepEqual(await after("push", { data }), [["show", "Rummy 500", "It is your turn.", "abc"]]);
});

test("a tap opens the table, in its own tab if it has one", async () => {
  const [home, table] = ["https://cards.example/", "https://cards.example/#/table/abc"];
  assert.deepEqual(await after("notificationclick", TAP), [["open", table]]);
  assert.deepEqual(await after("notificationclick", TAP, [home]), [["go", "abc"], [`focus ${home}`]]);
  assert.deepEqual((await after("notificationclick", TAP, [home, table]))[1], [`focus ${table}`]);
});
