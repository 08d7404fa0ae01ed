import { say, sayCount } from "../../../language.js";
import { session } from "../../../session.js";
import { openDialog } from "../../../ui/dialog.js";
import { h, p, setProps, stack } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { announce, flash } from "../../../ui/notices.js";
import { attempt, problemLine } from "../../../ui/page.js";
import { playSound } from "../../../ui/sound.js";

/** @import { Connection } from "../../../host.js" */
/** @import { ChatLine, Table } from "../../../types.js" */

/** @param {ChatLine} line */
const lineOf = ({ name, text }) => p(h("b", {}, h("bdi", {}, name)), " ", h("bdi", {}, text));

export class Chat {
  button = h("button", { class: "round", title: say("Chat"), onclick: () => this.open() }, icon("chat"));
  #lines = h("div", {
    class: "chat-lines",
    role: "group",
    "aria-label": say("Messages"),
    "data-note": say("No messages yet."),
    tabindex: 0,
  });
  /** Null until the lines from before this visit have come. @type {ChatLine[] | null} */
  #heard = null;
  /** The last line that the player has read, on any device. */
  #read = 0;
  #occupant = 0;
  #ask;

  /** @param {Connection["ask"]} ask @param {AbortSignal} signal */
  constructor(ask, signal) {
    this.#ask = ask;
    const box = h("input", {
      type: "text",
      "aria-label": say("Message"),
      placeholder: say("Up to {number} characters", { number: session.limits.chat }),
      // Only to stay under the size of a message: the server counts characters, and says when there are too many.
      maxlength: session.limits.chat * 2,
      autocomplete: "off",
      enterkeyhint: "send",
      dir: "auto",
    });
    const problem = problemLine();
    const onsubmit = attempt(problem, async () => {
      const text = box.value;
      await ask("chat", { text });
      if (box.value.startsWith(text)) box.value = box.value.slice(text.length);
    });
    const form = h(
      "form",
      { class: "link-row", onsubmit },
      box,
      h("button", { class: "button" }, say("Send")),
    );
    this.panel = stack(this.#lines, problem, form);
    document.addEventListener("visibilitychange", () => this.#count(), { signal });
  }

  /** @param {Table} table */
  follow({ seats, seat, chat_read }) {
    [this.#occupant, this.#read] = [seats[seat].occupant, Math.max(this.#read, chat_read)];
    this.#count();
  }

  /** @param {ChatLine[]} lines all that there are */
  hear(lines) {
    const before = this.#heard;
    const news = lines.filter((line) => line.number > (before?.at(-1)?.number ?? 0));
    this.#heard = lines;
    this.#lines.replaceChildren(...lines.map(lineOf));
    this.#count();
    const latest = news.at(-1);
    if (!latest) return;
    this.#lines.scrollTop = this.#lines.scrollHeight;
    if (!before || latest.occupant === this.#occupant) return;
    announce(say("{name} says: {message}", { name: latest.name, message: latest.text }));
    playSound("chat");
    if (!this.panel.isConnected)
      flash(h("div", { class: "bubble chat", onclick: () => this.open() }, lineOf(latest)));
  }

  open() {
    flash();
    openDialog(say("Chat"), this.panel, { kind: "small" });
    this.#count();
    this.#lines.scrollTop = this.#lines.scrollHeight;
    this.panel.querySelector("input")?.focus();
  }

  /** A line is read once the chat has been open and in view with it. */
  #count() {
    const unread = (this.#heard ?? []).filter(
      ({ number, occupant }) => number > this.#read && occupant !== this.#occupant,
    );
    if (unread.length && this.panel.isConnected && !document.hidden) {
      this.#read = unread.splice(0).at(-1)?.number ?? 0;
      this.#ask("read", { line: this.#read }).catch(() => {});
    }
    setProps(this.button, {
      "data-unread": unread.length || null,
      "aria-label": unread.length
        ? sayCount("Chat, {count} unread", "Chat, {count} unread", { count: unread.length })
        : say("Chat"),
    });
  }
}
