import { session } from "../session.js";
import { openDialog } from "../ui/dialog.js";
import { h, setProps } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce, flash } from "../ui/notices.js";
import { attempt, problemLine } from "../ui/page.js";
import { playSound } from "../ui/sound.js";

/** @import { ChatLine } from "../types.js" */

const LINES_KEPT = 200;

/** @param {ChatLine} line */
const lineOf = ({ name, text }) => h("p", {}, h("b", {}, h("bdi", {}, name)), " ", h("bdi", {}, text));

export class Chat {
  button = h("button", { class: "round", title: "Chat", onclick: () => this.#open() }, icon("chat"));
  #lines = h("div", { class: "chat-lines", role: "group", "aria-label": "Messages", tabindex: 0 });
  #last = 0;
  #unread = 0;

  /** @param {(text: string) => Promise<unknown>} send */
  constructor(send) {
    const box = h("input", {
      type: "text",
      "aria-label": "Message",
      placeholder: `Up to ${session.limits.chat} characters`,
      // Only to stay under the size of a message: the server counts characters, and says when there are too many.
      maxlength: session.limits.chat * 2,
      autocomplete: "off",
      enterkeyhint: "send",
      dir: "auto",
    });
    const problem = problemLine();
    const onsubmit = attempt(problem, async () => {
      const text = box.value;
      await send(text);
      if (box.value.startsWith(text)) box.value = box.value.slice(text.length);
    });
    const form = h("form", { class: "link-row", onsubmit }, box, h("button", { class: "button" }, "Send"));
    this.panel = h("div", { class: "stack" }, this.#lines, problem, form);
    this.#count(0);
  }

  /** @param {ChatLine[]} lines @param {number | undefined} ownSeat */
  hear(lines, ownSeat) {
    const news = lines.filter((line) => line.number > this.#last);
    const latest = news.at(-1);
    if (!latest) return;
    this.#last = latest.number;
    this.#lines.append(...news.map(lineOf));
    while (this.#lines.childElementCount > LINES_KEPT) this.#lines.firstElementChild?.remove();
    this.#lines.scrollTop = this.#lines.scrollHeight;
    // The lines sent on connecting are history, unless there is only the one.
    if (latest.seat === ownSeat || lines.length > 1) return;
    announce(`${latest.name} says: ${latest.text}`);
    playSound("chat");
    if (this.panel.isConnected) return;
    this.#count(this.#unread + 1);
    flash(h("div", { class: "bubble chat", onclick: () => this.#open() }, lineOf(latest)));
  }

  #open() {
    this.#count(0);
    flash();
    openDialog("Chat", this.panel, { kind: "small" });
    this.#lines.scrollTop = this.#lines.scrollHeight;
    this.panel.querySelector("input")?.focus();
  }

  /** @param {number} unread */
  #count(unread) {
    this.#unread = unread;
    setProps(this.button, {
      "data-unread": unread || null,
      "aria-label": unread ? `Chat, ${unread} unread` : "Chat",
    });
  }
}
