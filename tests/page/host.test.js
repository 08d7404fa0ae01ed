import assert from "node:assert/strict";
import { test } from "node:test";
import { connectTo, request } from "../../src/rummy500/web/js/host.js";

class Socket {
  static OPEN = 1;
  static made = [];
  readyState = 0;
  sent = [];

  constructor() {
    Socket.made.push(this);
  }

  open() {
    this.readyState = Socket.OPEN;
    this.onopen();
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
  }
}

Object.assign(globalThis, {
  WebSocket: Socket,
  location: new URL("http://127.0.0.1/#/table/t"),
  document: new EventTarget(),
  addEventListener() {},
});

test("a refusal keeps its code and sentence, and anything else is being offline", async (t) => {
  const error = { code: "full", message: "No seat is open." };
  const answers = [
    Response.json({ id: "t" }),
    Response.json({ error }, { status: 409 }),
    new Response("<h1>", { status: 502 }),
  ];
  t.mock.method(globalThis, "fetch", async () => answers.shift() ?? Promise.reject(new TypeError()));
  assert.deepEqual(await request("POST", "tables", {}), { id: "t" });
  await assert.rejects(request("POST", "tables", {}), error);
  await assert.rejects(request("POST", "tables", {}), { code: "offline" });
  await assert.rejects(request("POST", "tables", {}), { code: "offline" });
});

test("what went unanswered is repeated under the same id, until the table is left", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const leaving = new AbortController();
  t.after(() => leaving.abort());
  const { ask } = connectTo("t", { message() {}, closed() {} }, leaving.signal);
  const [answered, lost] = [ask("hint"), ask("move", { move: "draw" })];
  const [first] = Socket.made;
  first.open();
  first.onmessage({ data: JSON.stringify({ type: "reply", id: first.sent[0].id, move: "draw" }) });
  assert.equal((await answered).move, "draw");

  first.onclose({ code: 1006 });
  t.mock.timers.tick(3000);
  const second = Socket.made[1];
  second.open();
  assert.deepEqual(second.sent, [first.sent[1]]);
  const error = { code: "stale", message: "The table has moved on." };
  second.onmessage({ data: JSON.stringify({ type: "reply", id: second.sent[0].id, error }) });
  await assert.rejects(lost, error);

  second.onclose({ code: 1006 });
  leaving.abort();
  t.mock.timers.tick(60_000);
  assert.equal(Socket.made.length, 2);
});
