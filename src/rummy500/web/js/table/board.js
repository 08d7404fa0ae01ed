// Puts the table's zones together, sizes them for the screen and draws them.

import { say } from "../language.js";
import { session } from "../session.js";
import { h, iconButton, p, refill, setClasses } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { cardStrip, prose } from "../ui/pictures.js";
import { coverZone } from "./features/one-screen/cover.js";
import { waitingZone } from "./features/pace/waiting.js";
import { showHint } from "./sheets/options.js";
import { openSeat } from "./sheets/seat.js";
import { prompt } from "./words.js";
import { actionsZone, barZone } from "./zones/buttons.js";
import { handZone } from "./zones/hand.js";
import { meldsZone } from "./zones/melds.js";
import { pilesZone } from "./zones/piles.js";
import { ownZone, seatsZone } from "./zones/seats.js";

/** @import { Calls } from "./features/calls/calls.js" */
/** @import { Chat } from "./features/chat/chat.js" */
/** @import { Connection } from "../host.js" */
/** @import { Ending } from "./endings.js" */
/** @import { Plays } from "./input/plays.js" */
/** @import { TableState } from "./state.js" */

/** Of the screen's height, if the cards can be made to fit in it. */
const HAND_SHARE = 0.25;
const CARDS_ACROSS_THREE_MELDS = 7;
/** Of a card in the hand: the most that one in the pile or in a meld may be. */
const TABLE_SHARES = { roomy: { pile: 1, meld: 1.1 }, tight: { pile: 0.82, meld: 0.82 } };
/** On a smaller screen, a larger pile would take the room that the melds need. */
const ROOMY = matchMedia("(min-width: 1000px) and (min-height: 700px)");
/** As in table.css. */
const SIDEWAYS = matchMedia("(max-height: 520px) and (min-width: 540px)");

/** The width of a card in the hand. @param {HTMLElement} table */
function handCardWidth({ clientWidth }) {
  const width = Math.min(clientWidth * 0.2, innerHeight * (SIDEWAYS.matches ? 0.16 : 0.11));
  return Math.max(52, Math.min(124, width)) * (session.settings.large_cards ? 1.12 : 1);
}

/** @param {{state: TableState, plays: Plays, calls: Calls, connection: Connection, endings: Ending, chat: Chat, signal: AbortSignal}} parts */
export function makeBoard({ state, plays, calls, connection, endings, chat, signal }) {
  const bar = barZone(state, connection, chat);
  const seats = seatsZone(state, (seat) => openSeat(state.table, seat, connection));
  const melds = meldsZone(state, plays, calls);
  const piles = pilesZone(state, plays);
  const hand = handZone(state, plays);
  const own = ownZone(state);
  const cover = coverZone(state, connection);
  const actions = actionsZone(state, plays, calls, endings, cover.button);
  const waiting = waitingZone(state, connection, signal);
  const line = h("p", { class: "prompt" });
  const row = h(
    "div",
    { class: `prompt-row${state.table.pace?.clock ? " timed" : ""}` },
    line,
    waiting.elements,
  );
  const bubbles = h("div", { class: "bubbles" });
  melds.element.append(bubbles);
  const element = h(
    "div",
    { class: `table${seats.hasWings ? " winged" : ""}` },
    h(
      "div",
      { class: "upper" },
      bar.heading,
      bar.tools,
      h("div", { class: "ring" }, seats.rows),
      h("div", { class: "centre" }, melds.element, piles.element),
    ),
    h("div", { class: "lower" }, row, hand.element, cover.element, own.element, actions.elements),
  );

  function drawWords() {
    const text = prompt(state);
    const { remark } = state;
    refill(line, text, () => h("span", {}, prose(text)));
    refill(bubbles, remark, () => {
      if (!remark) return null;
      const picture = remark.cards && cardStrip(remark.cards);
      const title = remark.title && [h("b", {}, prose(remark.title)), " "];
      const more =
        remark.closes &&
        h(
          "button",
          { class: `more${remark.more ? "" : " if-brief"}`, onclick: () => plays.hint() },
          say("Options"),
        );
      const show =
        remark.shows &&
        h("button", { class: "more show", onclick: () => showHint(state, connection) }, say("Show me"));
      const close = remark.closes && iconButton(say("Close"), icon("close"), () => plays.closeHint());
      const words = p(title, h("span", { class: "reason" }, prose(remark.text)), more, show);
      return h("div", { class: `bubble ${remark.tone}` }, picture, words, close);
    });
  }

  /** Where a hint would leave the melds no row, its reason waits behind Options. */
  function fitBubble() {
    bubbles.classList.remove("brief");
    bubbles.classList.toggle(
      "brief",
      Boolean(state.remark?.closes) && !melds.hasRoomAbove(bubbles.offsetHeight),
    );
  }

  function draw() {
    const width = handCardWidth(element);
    const { view } = state.table;
    setClasses(element, {
      "own-turn": state.canAct,
      picking: state.picking,
      "may-call": state.mayCall,
      shared: state.table.shared,
      covered: state.table.cover,
      offline: !state.online,
      ended: view.turn === null,
    });
    for (const zone of [bar, seats, cover, own, actions, waiting]) zone.draw();
    drawWords();
    hand.draw(width, innerHeight * HAND_SHARE);
    const shares = TABLE_SHARES[ROOMY.matches ? "roomy" : "tight"];
    piles.draw(width * shares.pile, ROOMY.matches, () => !SIDEWAYS.matches && melds.isCramped());
    fitBubble();
    // Last, as the melds get what room is left.
    melds.draw(
      Math.min(width * shares.meld, element.clientWidth / CARDS_ACROSS_THREE_MELDS),
      bubbles.offsetHeight,
      ROOMY.matches,
    );
  }

  return { element, draw };
}
