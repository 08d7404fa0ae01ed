// Where the links that players share lead.

import { rulesSummary } from "../help/rules.js";
import { Refusal, request } from "../host.js";
import { around, say } from "../language.js";
import { goToTable } from "../modes.js";
import { loadSession, session } from "../session.js";
import { button, h, muted, p } from "../ui/dom.js";
import { replaceScreen } from "../ui/navigation.js";
import { attempt, deadEnd, field, problemLine, section, showPage } from "../ui/page.js";
import { hasBusiness, lookAt, showDoor } from "./claims.js";
import { nameBox } from "./settings.js";

/** @import { Screen } from "../types.js" */

/** @type {Record<string, string>} */
const CLOSED_DOORS = {
  unknown: say("No such table"),
  removed: say("You were removed"),
  full: say("This table is full"),
  started: say("This game has started"),
  finished: say("This game is finished"),
};

/** @type {Screen} */
export async function joinScreen(root, [token = ""], signal) {
  const door = await lookAt({ token });
  /** @param {string} title @param {string} text */
  const knock = (title, text) =>
    showDoor(root, door, { title, text, enter: (id) => goToTable(id, true), signal });
  const invite = await request("POST", "invites/look", { token }).catch((error) => {
    if (!(error instanceof Refusal && error.code in CLOSED_DOORS)) throw error;
    knock(CLOSED_DOORS[error.code], error.message);
  });
  if (!invite) return;
  if (invite.table) return goToTable(invite.table, true);
  if (hasBusiness(door)) return void knock(say("You are invited"), "");
  const problem = problemLine();
  const name = nameBox(true);
  const sit = attempt(problem, async () => {
    const { id } = await request("POST", "invites/sit", { token, name: name.value });
    session.name = name.value;
    goToTable(id, true);
  });
  showPage(
    root,
    say("You are invited"),
    h(
      "form",
      { class: "panel stack", onsubmit: sit },
      h(
        "p",
        { class: "lead" },
        around(say("{name} has a seat for you at a game of Rummy 500."), { name: h("bdi", {}, invite.host) }),
      ),
      rulesSummary(invite),
      field(say("Your name"), name),
      problem,
      h("button", { class: "button primary wide" }, say("Sit down")),
    ),
    door?.people.some(({ why }) => !why) &&
      h(
        "div",
        { class: "home-links" },
        h("button", { onclick: () => knock(say("You are invited"), "") }, say("I already have a seat here")),
      ),
  );
  name.focus();
}

/** Asks first, so that a link from someone else cannot quietly take this device's games. @type {Screen} */
export async function carryScreen(root, [token = ""]) {
  const owner = await request("POST", "player/look", { token }).catch((error) => {
    if (!(error instanceof Refusal && error.code === "unknown")) throw error;
    deadEnd(root, say("This link does not work"), error.message);
  });
  if (!owner) return;
  // Under `--share`, from the game on the host's own computer. No other page can claim that address.
  if (session.tunnelled_to && document.referrer === `${session.tunnelled_to}/`) {
    if (!owner.own) await request("POST", "player/carry", { token });
    await loadSession();
    return replaceScreen("#/friends");
  }
  if (owner.own) return deadEnd(root, say("This is your own link"), say("Open it on your other device."));
  const problem = problemLine();
  const carry = attempt(problem, async () => {
    await request("POST", "player/carry", { token });
    await loadSession();
    replaceScreen("#/");
  });
  showPage(
    root,
    say("Private link"),
    section(
      owner.name ? h("bdi", {}, owner.name) : say("A player with no name yet"),
      p(say("This link brings that player's games, seats and statistics here.")),
      muted(say("Use it only if you made it yourself. Games that are only on this device join them.")),
      problem,
      button(say("Continue on this device"), carry, "primary wide"),
    ),
  );
}
