// What only the site shows: where games are kept, installing and backing up, and what friends need.

import { download } from "../host.js";
import { say } from "../language.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt, problemLine, showPage } from "../ui/page.js";
import { install, isInstalled, isReadyOffline, mayInstall } from "./offline.js";
import { plan } from "./plan.js";

/** @import { Screen } from "../types.js" */

const p = (/** @type {string} */ text) => h("p", {}, text);

/** @param {() => void} close */
function installing(close) {
  if (isInstalled()) return [];
  const button = h(
    "button",
    { class: "button primary wide", onclick: () => install().finally(close) },
    say("Install"),
  );
  // Only Safari has this, and it lets no page offer to install.
  const isSafari = "standalone" in navigator;
  return [
    h("h3", {}, say("Install it")),
    mayInstall()
      ? button
      : p(
          isSafari
            ? say("Tap Share, then Add to Home Screen or Add to Dock.")
            : say("Look for Install or Add to Home screen in your browser's menu."),
        ),
    isSafari &&
      p(
        say(
          "Safari deletes a site's games after seven days of use without a visit. The installed game is safe from that, but it starts empty: back up here first, and import there.",
        ),
      ),
  ];
}

export async function openKeeping() {
  const problem = problemLine();
  const backUp = attempt(problem, () => download("records/archive"));
  const dialog = openDialog(say("Keep your games"), [
    p(
      isInstalled()
        ? say("Your games are kept on this device only. Removing the game or clearing its data deletes them.")
        : say(
            "Your games are kept in this browser only. Clearing its data deletes them, and a private window forgets them when it closes.",
          ),
    ),
    p(
      isReadyOffline()
        ? say("The game is ready to play offline.")
        : say("The game is not ready to play offline."),
    ),
    ...installing(() => dialog.close()),
    h("h3", {}, say("Back up")),
    p(
      say(
        "A backup holds your finished games. Import, under Statistics, brings them back here or on another device.",
      ),
    ),
    problem,
    h("button", { class: "button wide", onclick: backUp }, say("Save a backup")),
    h(
      "small",
      {},
      h("a", { href: new URL("../../NOTICES.txt", import.meta.url).href, target: "_blank" }, say("Licences")),
    ),
  ]);
  dialog.querySelector(".sheet-body")?.classList.add("keeping");
}

/** @type {Screen} */
export function friendsScreen(root) {
  const content = plan.server
    ? [
        p(say("Games with friends are played on a server, which keeps them apart from your games here.")),
        h(
          "a",
          { class: "button primary", href: `${plan.server}/#/friends` },
          say("Go to {address}", { address: new URL(plan.server).host }),
        ),
      ]
    : [
        p(
          say(
            "This copy of the game runs on your device alone. To play with friends on theirs, one of you needs to run the game's server on a computer:",
          ),
        ),
        h("p", {}, h("code", {}, "rummy500 --host 0.0.0.0")),
        p(
          say(
            "It shows a link and a code to scan, which work for everyone on the same network. If a friend has a server already, ask them for a link.",
          ),
        ),
      ];
  const afar = h("section", { class: "panel stack" }, h("h2", {}, say("On their own devices")), content);
  const here = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, say("Around one screen")),
    p(say("In the same room, you need no server: set any seat of a custom game to “A person”.")),
    h("a", { class: plan.server ? "button" : "button primary", href: "#/custom" }, say("Custom game")),
  );
  const ways = plan.server ? [afar, here] : [here, afar];
  showPage(root, say("Play with friends"), h("div", { class: "stack titled" }, ways));
}
