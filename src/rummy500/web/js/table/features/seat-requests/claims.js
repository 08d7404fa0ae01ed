// At a table: answering those who ask for a seat, and telling everyone when one has changed browser.

import { locale, say } from "../../../language.js";
import { doneTyping, isTyping, openDialog } from "../../../ui/dialog.js";
import { button, h, p, refill, stack } from "../../../ui/dom.js";
import { attempt, problemLine } from "../../../ui/page.js";
import { playSound } from "../../../ui/sound.js";

/** @import { Connection } from "../../../host.js" */
/** @import { Ask, Handover, Table } from "../../../types.js" */

/** The question comes unbidden, so a tap that was meant for the table must not answer it. */
const SETTLING_MS = 600;

/** @param {Handover[]} handovers */
export function handoverList(handovers) {
  const when = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  const items = handovers.map(({ name, by, at }) => {
    const text =
      by === null
        ? say("{name}’s seat was taken back by a browser that had it before.", { name })
        : say("{name}’s seat went to another browser. {approver} approved it.", { name, approver: by });
    return h("li", {}, text, " ", h("small", {}, when.format(at * 1000)));
  });
  return items.length > 0 && h("ul", { class: "handovers" }, items);
}

/** @param {Connection} connection @param {AbortSignal} signal */
export function followClaims(connection, signal) {
  /** Stands above the chat, where no message can push it out. */
  const pinned = h("div", { class: "pinned", role: "group", "aria-label": say("Seats"), tabindex: 0 });
  const news = h("div", { class: "stack" });
  /** @type {HTMLDialogElement | undefined} */
  let sheet;
  /** The asks that this visit has put to the player. @type {Set<number>} */
  const put = new Set();
  let [noted, shown] = [0, 0];

  /** @param {Table} table @param {Ask} ask */
  function question(table, { code, seat }) {
    const [{ name }, problem] = [table.seats[seat], problemLine()];
    /** @param {string} title @param {boolean} approve */
    function answer(title, approve) {
      const onclick = attempt(problem, () => connection.ask("answer", { code, approve }));
      const choice = button(title, onclick, approve ? "primary" : "", { disabled: true });
      setTimeout(() => choice.removeAttribute("disabled"), SETTLING_MS);
      return choice;
    }
    return stack(
      p(
        say("Someone in another browser asks for {name}’s seat, and would play it from the next hand.", {
          name,
        }),
      ),
      p(h("b", {}, say("Approve only if {name} is the one who sees the code {code}.", { name, code }))),
      problem,
      h("div", { class: "answers" }, answer(say("Refuse"), false), answer(say("Approve"), true)),
    );
  }

  /** @param {boolean} isNews @param {string} title */
  function show(isNews, title) {
    if (sheet?.open) {
      sheet.setAttribute("aria-label", title);
      sheet.querySelector("h2")?.replaceChildren(title);
    } else if (isNews && isTyping()) {
      doneTyping().then(() => news.childElementCount && !signal.aborted && show(true, title));
    } else if (isNews) {
      sheet = openDialog(title, news, { kind: "small seat-news" });
      playSound("chat");
    }
  }

  function acknowledge() {
    noted = shown;
    connection.ask("noted", { number: shown }).catch(() => {});
    sheet?.close();
  }

  /** @param {Table} table */
  function follow(table) {
    const { asks, handovers } = table.claims ?? { asks: [], handovers: [] };
    const questions = () => asks.map((ask) => question(table, ask));
    refill(pinned, table.claims, () => [...questions(), handoverList(handovers)]);
    pinned.hidden = !asks.length && !handovers.length;
    const unseen = handovers.filter(({ number }) => number > Math.max(noted, table.noted));
    const isNews = asks.some(({ code }) => !put.has(code)) || unseen.some(({ number }) => number > shown);
    for (const { code } of asks) put.add(code);
    shown = Math.max(shown, ...unseen.map(({ number }) => number));
    refill(news, [asks, unseen], () => [
      ...questions(),
      handoverList(unseen),
      unseen.length > 0 && button(say("Understood"), acknowledge, "wide"),
    ]);
    if (!asks.length && !unseen.length) sheet?.close();
    else show(isNews, asks.length ? say("Someone asks for a seat") : say("A seat changed browser"));
  }

  return { pinned, follow };
}
