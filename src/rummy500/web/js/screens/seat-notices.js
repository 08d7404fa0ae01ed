// The home screen's word of seats that were asked for, or that went to another browser.

import { say } from "../language.js";
import { session } from "../session.js";
import { caption, tileTo } from "../ui/page.js";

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
    tileTo(`#/table/${notice.table}`, `resume wide seat-notice ${notice.kind}`, captionOf(notice)),
  );
