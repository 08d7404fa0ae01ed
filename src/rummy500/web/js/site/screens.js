// What only the site shows: where games are kept, installing and backing up, and what friends need.

import { backupButtons } from "../history/backups.js";
import { say } from "../language.js";
import { session } from "../session.js";
import { openDialog } from "../ui/dialog.js";
import { button, h, linkButton, p } from "../ui/dom.js";
import { problemLine, section, showPage } from "../ui/page.js";
import { install, isInstalled, isSafari, mayInstall } from "./installing.js";
import { isReadyOffline } from "./offline.js";
import { plan } from "./plan.js";

/** @import { Screen } from "../types.js" */

const ADD_IN_SAFARI = say("Tap Share, then Add to Home Screen or Add to Dock.");

/** @param {() => void} close @param {HTMLElement} save */
function installing(close, save) {
  if (!isSafari) {
    const onclick = () => install().finally(close);
    return mayInstall()
      ? [button(say("Install"), onclick, "primary wide")]
      : [p(say("Look for Install or Add to Home screen in your browser's menu."))];
  }
  const why = p(say("Safari erases a site’s games after a week away. The installed game keeps them."));
  if (!session.has_games) return [why, p(ADD_IN_SAFARI)];
  const steps = [save, ADD_IN_SAFARI, say("Open the installed game, and tap “Bring your games”.")];
  const items = steps.map((step) => h("li", {}, step));
  return [why, h("ol", { class: "stack numbered" }, items)];
}

/** For the installed game's first screen. */
export function openBringing() {
  const problem = problemLine();
  const { working, bringIn, folder } = backupButtons(problem, () => dialog.close());
  const text = say(
    "If you have played in Safari, save a backup there under “Keep your games”, and import it here.",
  );
  bringIn.classList.add("primary");
  const dialog = openDialog(say("Bring your games"), [p(text), problem, working], {
    kind: "small",
    footer: [folder, bringIn],
  });
}

export async function openKeeping() {
  const [problem, offline] = [problemLine(), p(say("Checking whether it can play offline…"))];
  const { working, save, bringIn, folder } = backupButtons(problem, () => dialog.close());
  isReadyOffline().then((isReady) => {
    offline.textContent = isReady
      ? say("The game is ready to play offline.")
      : say("The game is not ready to play offline.");
  });
  const howToInstall = isInstalled() ? [] : installing(() => dialog.close(), save);
  const dialog = openDialog(say("Keep your games"), [
    p(
      isInstalled()
        ? say("Your games are kept on this device only. Removing the game or clearing its data deletes them.")
        : say(
            "Your games are kept in this browser only. Clearing its data deletes them, and a private window forgets them when it closes.",
          ),
    ),
    offline,
    !isInstalled() && h("h3", {}, say("Install it")),
    ...howToInstall,
    h("h3", {}, say("Back up")),
    p(say("A backup carries your games, statistics, settings and saved rules to any other device.")),
    problem,
    working,
    h("div", { class: "past-buttons" }, !save.parentNode && save, bringIn, folder),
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
        linkButton(
          say("Go to {address}", { address: new URL(plan.server).host }),
          `${plan.server}/#/friends`,
          "primary",
        ),
      ]
    : [
        p(
          say(
            "This copy of the game runs on your device alone. To play with friends on theirs, one of you needs to run the game's server on a computer:",
          ),
        ),
        p(h("code", {}, "rummy500 --share")),
        p(
          say(
            "It shows a link and a code to scan, which work from anywhere. If a friend has a server already, ask them for a link.",
          ),
        ),
      ];
  const afar = section(say("On their own devices"), content);
  const here = section(
    say("Around one screen"),
    p(say("In the same room, you need no server: set any seat of a custom game to “A person”.")),
    linkButton(say("Custom game"), "#/custom", plan.server ? "" : "primary"),
  );
  const ways = plan.server ? [afar, here] : [here, afar];
  showPage(root, say("Play with friends"), h("div", { class: "stack titled" }, ways));
}
