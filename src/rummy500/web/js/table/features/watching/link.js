// The watch link, as the players see it.

import { request, sentenceOf } from "../../../host.js";
import { say, sayCount } from "../../../language.js";
import { confirmed } from "../../../ui/dialog.js";
import { fill, h, muted, refill } from "../../../ui/dom.js";
import { buttonsOver, problemLine } from "../../../ui/page.js";
import { linkPanel } from "../../../ui/share.js";

/** @import { Connection } from "../../../host.js" */
/** @import { Table } from "../../../types.js" */

/** @param {number} count */
export const watcherCount = (count) => sayCount("{count} is watching", "{count} are watching", { count });

/** Its `draw` keeps it true to the table. @param {Connection} connection @param {boolean} [brief] with no QR code */
export function watchPanel(connection, brief = false) {
  const [link, count, problem] = [h("div"), muted(), problemLine()];
  /** @type {string | null | undefined} */
  let token;

  async function askToRevoke() {
    const text = say("Everyone who watches is sent away, and the table gets a new link.");
    if (await confirmed(say("Revoke the watch link?"), text, say("Revoke"), say("Cancel")))
      await connection.ask("unwatch", { token });
  }
  const revoke = buttonsOver(problem)(say("Revoke this link"), askToRevoke, "", { type: "button" });

  /** @param {string | null} wanted */
  async function fetchLink(wanted) {
    if (!wanted) return connection.ask("watch");
    const made = await request("POST", "watch/link", { token: wanted });
    const lead = muted(say("Anyone with this link can watch, and sees nobody’s hand."));
    if (token === wanted)
      fill(link, linkPanel(say("Watch link"), brief ? { ...made, command: null } : made, lead));
  }

  /** @param {Table} table */
  function draw(table) {
    if (table.watch !== token) {
      token = table.watch;
      fetchLink(token).catch((error) => fill(problem, sentenceOf(error)));
    }
    refill(count, table.watchers, () => watcherCount(table.watchers));
    count.hidden = !table.watchers;
    revoke.hidden = table.host !== table.seat || !token || (brief && !table.watchers);
  }

  const element = h(
    "div",
    { class: `stack watch-link${brief ? " brief" : ""}` },
    link,
    count,
    problem,
    revoke,
  );
  return { element, draw };
}
