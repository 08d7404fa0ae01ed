import { characterCard, characterHead, emblem } from "../art/index.js";
import { openHelp } from "../help/help.js";
import { site } from "../host.js";
import { say } from "../language.js";
import { climbTo, modeOf, startGame, taglineOf } from "../modes.js";
import { changeSettings, loadSession, session } from "../session.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, iconButton, p } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { attempt, caption, problemLine } from "../ui/page.js";
import { savedShortcuts } from "./saved-rules.js";
import { seatNotices } from "./seat-notices.js";
import { openSettings } from "./settings.js";
import { dailyTile } from "./today.js";
import { isAwaitedByFriends, unfinishedGames } from "./unfinished.js";

/** @import { Level, Screen } from "../types.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Props } from "../ui/dom.js" */

const REFRESH_MS = 5000;

/** @param {IconName} name @param {string} title @param {string} line @param {Props} props */
const tile = (name, title, line, props) =>
  h(props.href ? "a" : "button", { class: "tile", ...props }, icon(name), caption(title, line));

/** @param {IconName} name @param {string} title @param {Props} props */
const link = (name, title, props) => h(props.href ? "a" : "button", props, icon(name), title);

/** All that starts no game, and the lesson. @param {() => unknown} learn */
function openMenu(learn) {
  /** @param {IconName} name @param {string} title @param {() => unknown} action */
  function item(name, title, action) {
    function onclick() {
      dialog.close();
      action();
    }
    return link(name, title, { class: "tile", onclick });
  }
  const items = [
    link("chart", say("Statistics"), { class: "tile", href: "#/stats" }),
    link("ladder", say("Ladder"), { class: "tile", href: "#/ladder" }),
    item("help", say("How to play"), () => openHelp()),
    item("learn", say("Learn in 2 min"), learn),
    item("settings", say("Settings"), openSettings),
  ];
  const dialog = openDialog(say("Menu"), h("div", { class: "menu" }, items), { kind: "small" });
}

/** It stays true for as long as it is left open. @type {Screen} */
export function homeScreen(root, _, signal) {
  let shown = "";
  function drawIfChanged() {
    const { unfinished, claims, next_opponent, has_games, has_kernel, settings } = session;
    const games = unfinished.map((game) => ({ ...game, updated: 0 }));
    const facts = JSON.stringify([games, claims, next_opponent, has_games, has_kernel, settings.saved_rules]);
    if (facts !== shown) drawHome(root);
    shown = facts;
  }
  const refresh = () => document.hidden || loadSession().catch(() => {});
  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  // The site shows its home screen from memory until its engine is up.
  addEventListener("hostready", refresh, { signal });
  addEventListener("settingschange", drawIfChanged, { signal }); // it follows each loading of the session
  drawIfChanged();
}

/** @param {HTMLElement} root */
function drawHome(root) {
  const problem = problemLine();
  /** @param {string} mode @param {object} [details] */
  const start = (mode, details) =>
    attempt(problem, () => {
      if (modeOf({ mode }).guided) changeSettings({ lesson_seen: true });
      return startGame(mode, details);
    });
  /** @param {[string, Level]} entry */
  const level = ([mode, character]) =>
    h(
      "button",
      { class: "level", onclick: start(mode) },
      h("span", { class: "card" }, characterCard(character)),
      caption(character.title, taglineOf(character)),
    );
  const next = session.levels[session.next_opponent];
  const learn = () => start("lesson")(undefined);
  const isNew = !session.settings.lesson_seen && !session.has_games;
  const nextStep = isNew
    ? tile("learn", say("Learn in 2 min"), say("One guided hand"), {
        class: "tile wide inviting",
        onclick: learn,
      })
    : h(
        "button",
        { class: "tile wide climb", onclick: attempt(problem, () => climbTo(session.next_opponent)) },
        characterHead(next),
        caption(say("Next opponent: {name}", { name: next.name }), `${next.title} · ${taglineOf(next)}`),
      );
  const friendsLine = site && !site.hasServer ? say("On one screen") : say("Share a link");
  const resume = session.has_games ? unfinishedGames() : site?.firstTile();
  const calls = [...seatNotices(), ...(isAwaitedByFriends() ? [resume] : [])];

  fill(
    root,
    h(
      "div",
      { class: `home${calls.length ? " called" : ""}` },
      h(
        "div",
        { class: "masthead" },
        emblem(),
        h("div", {}, h("h1", { tabindex: -1 }, "Rummy 500"), p(say("Fair deals. Opponents who never peek."))),
        iconButton(say("Menu"), icon("menu"), () => openMenu(learn)),
      ),
      calls.length > 0 && h("div", { class: "calls" }, calls),
      h(
        "div",
        { class: "levels" },
        Object.entries(session.levels)
          .filter(([, { on_home }]) => on_home)
          .map(level),
      ),
      h(
        "div",
        { class: "modes" },
        problem,
        !calls.includes(resume) && resume,
        nextStep,
        dailyTile(start("daily")),
        tile("hint", say("Puzzles"), say("Five new a day"), { href: "#/puzzles" }),
        tile("people", say("Play with friends"), friendsLine, { class: "tile wide", href: "#/friends" }),
        savedShortcuts(problem),
      ),
      h(
        "nav",
        { class: "home-links", "aria-label": say("More") },
        link("three", say("3 players"), { onclick: start("three") }),
        link("settings", say("Custom game"), { href: "#/custom" }),
        link("sheet", say("Score pad"), { href: "#/pad" }),
      ),
      site?.homeNote(),
    ),
  );
}
