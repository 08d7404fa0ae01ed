// The host's first screen under `--share`. It takes their games along from this computer's address to the public one.

import { request } from "../host.js";
import { say } from "../language.js";
import { h, muted } from "../ui/dom.js";
import { buttonsOver, problemLine, showPage } from "../ui/page.js";
import { linkPanel } from "../ui/share.js";

/** @import { Screen } from "../types.js" */

async function goThere() {
  const { url } = await request("POST", "player/link");
  // The other side asks no question if it sees that the player comes from here.
  h("a", { href: url, referrerpolicy: "origin" }).click();
}

/** @type {Screen} */
export async function shareScreen(root) {
  const { link, lasts } = await request("GET", "share");
  const problem = problemLine();
  const lead = h("p", { class: "lead" }, say("Friends anywhere can open this address."));
  showPage(
    root,
    say("The game is online"),
    h(
      "div",
      { class: "panel stack" },
      linkPanel(say("Address"), link, lead),
      muted(
        lasts
          ? say("It stays the same, and works whenever the game runs on this computer.")
          : say("It works only until you stop the game, so finish your games before then."),
      ),
      problem,
      buttonsOver(problem)(say("Play with friends"), goThere, "primary wide"),
    ),
  );
}
