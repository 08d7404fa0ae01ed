// A table of friends from outside: asking for one's seat back, and hearing that it went to another browser.

import { Refusal, request } from "../host.js";
import { say } from "../language.js";
import { handoverList } from "../table/features/seat-requests/claims.js";
import { h, muted, p, refill, stack } from "../ui/dom.js";
import { replaceScreen } from "../ui/navigation.js";
import { buttonsOver, caption, deadEnd, problemLine, section, showPage } from "../ui/page.js";

/** @import { Door } from "../types.js" */

const LOOK_AGAIN_MS = 2000;

/** Null if there is nothing to ask of that table. @param {{token: string} | {table: string}} link @returns {Promise<Door | null>} */
export const lookAt = (link) =>
  request("POST", "claims/look", link).catch((error) => {
    if (error instanceof Refusal && error.code !== "offline") return null;
    throw error;
  });

/** Whether this browser has something under way there. @param {Door | null} door */
export const hasBusiness = (door) => Boolean(door?.seated || door?.lost || door?.ask?.state === "waiting");

/** @param {NonNullable<Door["ask"]>} ask */
function outcomeOf({ state, name }) {
  if (state === "refused") return say("Your request for {name}’s seat was refused.", { name });
  if (state === "in_use")
    return say("Your request has lapsed: another browser came to {name}’s seat.", { name });
  return "";
}

/**
 * @param {HTMLElement} root @param {Door | null} first
 * @param {{title: string, text: string, enter: (table: string) => unknown, signal: AbortSignal}} way
 *   `title` and `text` say why the player is not at the table
 */
export function showDoor(root, first, { title, text, enter, signal }) {
  if (first?.seated) return enter(first.table);
  if (!first || !(first.lost || first.people.length)) return deadEnd(root, title, text);
  const { table } = first;
  const [body, problem] = [h("div", { class: "stack" }), problemLine()];
  let [timer, latest] = [0, 0];
  let drawn = first;
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    // Once an outcome has been read here, the home screen need not say it again.
    if (drawn.ask && outcomeOf(drawn.ask) && !drawn.lost) dismiss(drawn).catch(() => {});
  });
  showPage(root, first.lost ? say("Your seat") : title, stack(problem, body));

  /** An answer that a later request has overtaken is dropped. @param {Promise<Door | null>} asking */
  async function follow(asking) {
    const turn = ++latest;
    clearTimeout(timer);
    try {
      const door = await asking;
      if (turn !== latest || signal.aborted) return;
      if (door && !door.seated) return draw(door);
      latest++;
      return door ? enter(door.table) : deadEnd(root, title, text);
    } finally {
      if (turn === latest && !signal.aborted) timer = setTimeout(lookAgain, LOOK_AGAIN_MS);
    }
  }
  const lookAgain = () => follow(lookAt({ table })).catch(() => {});

  const button = buttonsOver(problem);
  /** @param {Door} door */
  const dismiss = (door) => request("DELETE", `tables/${door.table}/claim`);

  /** @param {Door} door @param {NonNullable<Door["lost"]>} lost */
  function lossPanel(door, { can_take_back, done, handovers }) {
    const takeBack = () => follow(request("POST", `tables/${door.table}/take-back`, {}));
    const letGo = () => dismiss(door).then(() => replaceScreen("#/"));
    const standing = done
      ? say(
          "The game is over for this seat. If you take it back, it is listed but does not count in your statistics.",
        )
      : say("If that was not you, somebody else can see your cards. You need no approval to take it back.");
    return section(
      say("Another browser has your seat"),
      handoverList(handovers),
      can_take_back && p(standing),
      can_take_back && button(say("Take my seat back"), takeBack, "primary wide"),
      button(can_take_back ? say("That was me") : say("Understood"), letGo, "wide"),
    );
  }

  /** @param {Door} door @param {NonNullable<Door["ask"]>} ask */
  const waitingPanel = (door, { name, code }) =>
    h(
      "div",
      { class: "panel stack", role: "status" },
      h("h2", {}, say("Waiting for approval")),
      p(say("You asked for {name}’s seat. Tell another player this code:", { name })),
      h("p", { class: "claim-code" }, code),
      muted(say("They can approve whenever they open the table, even if you close this page.")),
      button(say("Withdraw the request"), () => follow(dismiss(door)), "wide"),
    );

  /** @param {Door} door */
  function choicePanel(door) {
    const rows = door.people.map(({ occupant, name, why }) => {
      const ask = () => follow(request("POST", `tables/${door.table}/claim`, { occupant }));
      const choose = button(say("This is me"), ask, "", {
        "aria-label": say("This is me: {name}", { name }),
      });
      return h("div", { class: "field lobby-seat" }, caption(h("bdi", {}, name), why), !why && choose);
    });
    const outcome = door.ask && outcomeOf(door.ask);
    return h(
      "div",
      { class: "panel stack" },
      outcome ? h("p", { class: "problem", role: "alert" }, outcome) : !door.lost && text && p(text),
      h("h2", {}, say("Is one of these seats yours?")),
      muted(say("Ask for it back. Another player approves, and everyone is told.")),
      h("div", {}, rows),
    );
  }

  /** @param {Door} door */
  function draw(door) {
    const { ask, lost, people } = door;
    drawn = door;
    refill(body, door, () =>
      ask?.state === "waiting"
        ? waitingPanel(door, ask)
        : [
            lost && lossPanel(door, lost),
            !lost?.can_take_back && people.length > 0 && choicePanel(door),
            !lost && !people.length && h("p", { class: "note" }, say("The game is over.")),
          ],
    );
  }

  return follow(Promise.resolve(first));
}
