// The home screen's word of seats that were asked for, or that went to another browser.

import { say } from "../language.js";
import { session } from "../session.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { caption } from "../ui/page.js";

/** @import { SeatNotice } from "../types.js" */

/** @param {SeatNotice} notice */
function captionOf({ kind, name }) {
  const titles = {
    lost: say("Another browser has your seat"),
    waiting: say("Waiting for approval"),
    refused: say("Your request was not approved"),
    asked: say("Someone asks for a seat"),
  };
  return caption(titles[kind], say("{name}’s seat", { name }));
}

export const seatNotices = () =>
  session.claims.map((notice) =>
    h(
      "a",
      { class: `tile resume wide seat-notice ${notice.kind}`, href: `#/table/${notice.table}` },
      captionOf(notice),
      icon("next"),
    ),
  );
